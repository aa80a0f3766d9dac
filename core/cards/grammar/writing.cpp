#include "core/cards/grammar/writing.h"

#include "core/cards/grammar/type_words.h"

#include <algorithm>

namespace everzone::grammar {
namespace {

using Sort = Node::Sort;
using Scope = Facts::Scope;

bool isPunctuation(const QString& word)
{
    return word == u',' || word == u':';
}

/// The word and its space, as they stand before the next one: "an enemy", "un'unità".
QString before(const QString& word, const QString& next, Language language)
{
    static const QHash<QString, QString> italian{{"una", "un'"}, {"la", "l'"}, {"il", "l'"}, {"i", "gli "}};
    const QString sound = next.mid(next.startsWith(u'“') ? 1 : 0).toLower();
    const bool isVowel = !sound.isEmpty() && QStringView(u"aeiou").contains(sound.front());
    if (isVowel && language == Language::Italian && italian.contains(word))
        return italian.value(word);
    if (isVowel && language == Language::English && word == u'a' && !sound.startsWith("uni"))
        return "an ";
    return isPunctuation(next) ? word : word + u' ';
}

class Writer {
public:
    Writer(const Facts& facts, const Grammar& grammar) : m_facts(facts), m_grammar(grammar) {}

    QString sentence()
    {
        write(m_grammar.rule("sentence"), Facts::root);
        QStringList& words = m_draft.words;
        if (words.isEmpty())
            return {};
        if (isPunctuation(words.last()))
            words.removeLast();
        QString text;
        for (qsizetype index = 0; index + 1 < words.size(); ++index)
            text += before(words[index], words[index + 1], m_grammar.language());
        text += words.last() + u'.';
        text[0] = text[0].toUpper();
        return text;
    }

private:
    struct Draft {
        QStringList words;
        QList<int> said;
        bool isPlural = false;
        int lastNumber = 0;
    };

    bool isSaid(int index) const { return m_facts.at(index).isHint || m_draft.said.contains(index); }

    /// The fact with that key which is still to be said, or -1.
    int unsaid(Scope scope, const QString& key) const
    {
        int index = m_facts.indexOf(scope, key);
        while (index >= 0 && isSaid(index))
            index = m_facts.indexOf(scope, key, index + 1);
        return index;
    }

    /// Leaves the draft as it was if the node doesn't fit, or says nothing new where it has to.
    bool attempt(const Node& node, Scope scope, bool mustSayMore)
    {
        if (!node.isWritten)
            return false;
        Draft before = m_draft;
        if (write(node, scope) && (!mustSayMore || m_draft.said.size() > before.said.size()))
            return true;
        m_draft = std::move(before);
        return false;
    }

    bool write(const Node& node, Scope scope)
    {
        switch (node.sort) {
        case Sort::Sequence:
            return std::ranges::all_of(node.children, [&](const Node& child) { return write(child, scope); });
        case Sort::Choice:
            return std::ranges::any_of(node.children, [&](const Node& child) { return attempt(child, scope, false); });
        case Sort::Optional:
            attempt(node.children.front(), scope, node.mark != u'!');
            return true;
        case Sort::Repeat:
            while (attempt(node.children.front(), scope, true)) {
            }
            return true;
        case Sort::Rule:
            return node.key.isEmpty() ? write(*node.rule, scope) : sayScope(node, scope);
        case Sort::Word:
            m_draft.words << node.forms[formOf(node, scope)];
            return true;
        case Sort::Pause:
            pause(node.value);
            return true;
        case Sort::Number:
        case Sort::Type:
            return sayValue(node, scope);
        case Sort::Fact:
            return sayFact(node, scope);
        case Sort::Test:
            return holds(node, scope) != (node.mark == u'!');
        case Sort::AllSaid:
            for (int index = 0; index < m_facts.size(); ++index) {
                if (m_facts.at(index).scope == scope && !isSaid(index))
                    return false;
            }
            return true;
        }
        return false;
    }

    bool holds(const Node& node, Scope scope) const
    {
        return m_facts.has(scope, node.key) && (node.value.isEmpty() || m_facts.value(scope, node.key) == node.value);
    }

    void pause(const QString& text)
    {
        if (text.isEmpty() || m_draft.words.isEmpty())
            return;
        if (isPunctuation(m_draft.words.last()))
            m_draft.words.removeLast();
        m_draft.words << text;
    }

    bool sayScope(const Node& node, Scope scope)
    {
        const int inner = unsaid(scope, node.key);
        if (inner < 0)
            return false;
        m_draft.said << inner;
        const bool wasPlural = m_draft.isPlural;
        const bool fits = write(*node.rule, inner);
        m_draft.isPlural = wasPlural;
        return fits;
    }

    bool sayFact(const Node& node, Scope scope)
    {
        if (node.key == "num") {
            m_draft.isPlural = node.value == "many";
            return true;
        }
        const int index = unsaid(scope, node.key);
        if (index >= 0)
            m_draft.said << index;
        return holds(node, scope) && (index >= 0 || node.mark == u'&');
    }

    bool sayValue(const Node& node, Scope scope)
    {
        const int index = unsaid(scope, node.key);
        if (index < 0)
            return false;
        m_draft.said << index;
        const QString& value = m_facts.at(index).value;
        if (node.sort == Sort::Type) {
            m_draft.words << writtenType(value, m_grammar);
            return true;
        }
        bool isNumber = false;
        const int number = value.toInt(&isNumber) * (node.mark == u'-' ? -1 : 1);
        m_draft.lastNumber = number;
        m_draft.words << (node.mark == u'+' && number >= 0 ? "+" : "") + QString::number(number);
        return isNumber && (node.mark == u'-' ? number > 0 : number >= 0 || !node.mark.isNull());
    }

    int formOf(const Node& node, Scope scope)
    {
        switch (node.inflection) {
        case Node::Inflection::None:
            break;
        case Node::Inflection::ByNumber:
            return std::abs(m_draft.lastNumber) == 1 ? 0 : 1;
        case Node::Inflection::ByMood:
            return m_facts.has(scope, "asked") ? 1 : 0;
        case Node::Inflection::ByNoun:
            if (node.forms.size() == 2)
                return m_draft.isPlural ? 1 : 0;
            return (m_draft.isPlural ? 2 : 0) + (write(m_grammar.rule("masculine"), scope) ? 0 : 1);
        }
        return 0;
    }

    const Facts& m_facts;
    const Grammar& m_grammar;
    Draft m_draft;
};

} // namespace

QString sentenceFor(const Facts& facts, const Grammar& grammar)
{
    return Writer(facts, grammar).sentence();
}

} // namespace everzone::grammar
