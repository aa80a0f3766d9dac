#include "core/cards/grammar/notation.h"

#include "core/cards/grammar/tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace everzone::grammar {
namespace {

using Sort = Node::Sort;

Node nodeOf(Sort sort)
{
    Node node;
    node.sort = sort;
    return node;
}

class RuleReader {
public:
    RuleReader(const QString& text, QHash<QString, int>& symbols) : m_symbols(symbols)
    {
        static const QRegularExpression item(R"(<[^> ]+>|\{[^}]+\}|,\?|[()\[\]|~>?!*]|[^\s()\[\]|?!*]+)");
        for (const QRegularExpressionMatch& match : item.globalMatch(text))
            m_items << match.captured();
    }

    /// Up to the closing bracket, or the end.
    Node choice()
    {
        Node node = nodeOf(Sort::Choice);
        do {
            Node sequence;
            sequence.isWritten = !skip("~");
            sequence.isRead = !skip(">");
            while (!m_items.isEmpty() && !QStringView(u"|)]").contains(m_items.first()))
                sequence.children.push_back(withSuffix(item(m_items.takeFirst())));
            node.children.push_back(std::move(sequence));
        } while (skip("|"));
        if (!skip(")"))
            skip("]");
        return node;
    }

private:
    bool skip(const char* item)
    {
        const bool isNext = !m_items.isEmpty() && m_items.first() == QLatin1String(item);
        if (isNext)
            m_items.removeFirst();
        return isNext;
    }

    static Node wrapped(Sort sort, Node child, QChar mark = {})
    {
        Node node = nodeOf(sort);
        node.mark = mark;
        node.children.push_back(std::move(child));
        return node;
    }

    Node withSuffix(Node node)
    {
        if (skip("*"))
            return wrapped(Sort::Repeat, std::move(node));
        if (skip("!"))
            return wrapped(Sort::Optional, std::move(node), u'!');
        if (!skip("?"))
            return node;
        node.isWritten = false;
        return wrapped(Sort::Optional, std::move(node));
    }

    /// Takes one of the marks off the front of the text.
    static Node marked(Sort sort, QString text, QStringView marks)
    {
        Node node = nodeOf(sort);
        if (marks.contains(text.front())) {
            node.mark = text.front();
            text.remove(0, 1);
        }
        node.key = text.section(u'=', 0, 0);
        node.value = text.section(u'=', 1);
        return node;
    }

    Node item(const QString& text)
    {
        const QString inner = text.mid(1, text.size() - 2);
        switch (text.front().unicode()) {
        case u'(':
            return choice();
        case u'[':
            return wrapped(Sort::Optional, choice());
        case u'{':
            if (inner == u'.')
                return nodeOf(Sort::AllSaid);
            return inner.startsWith(u'?') ? marked(Sort::Test, inner.mid(1), u"!") : marked(Sort::Fact, inner, u"&");
        case u'#':
            return marked(Sort::Number, text.mid(1), u"+-=#");
        case u'$':
            return marked(Sort::Type, text.mid(1), u"^=");
        case u'<': {
            Node node = nodeOf(Sort::Rule);
            node.value = inner.section(u'@', 0, 0);
            node.key = inner.section(u'@', 1);
            return node;
        }
        case u',':
        case u':': {
            Node node = nodeOf(Sort::Pause);
            node.value = text.endsWith(u'?') ? QString() : text.left(1);
            node.mark = text.size() == 2 && text[0] == text[1] ? text[0] : QChar();
            return node;
        }
        default:
            return word(text);
        }
    }

    Node word(QString text)
    {
        Node node = nodeOf(Sort::Word);
        for (const QString& synonym : text.replace(u'_', u' ').split(u'/')) {
            using enum Node::Inflection;
            const auto inflection = synonym.contains(u'^')   ? ByNoun
                                    : synonym.contains(u'%') ? ByNumber
                                    : synonym.contains(u'+') ? ByMood
                                                             : None;
            static const QRegularExpression joint("[%+^]");
            QStringList forms = synonym.split(joint);
            const QString stem = forms.size() > 1 ? forms.takeFirst() : QString();
            const bool isSynonym = !node.forms.isEmpty();
            for (qsizetype index = 0; index < forms.size(); ++index) {
                forms[index].prepend(stem);
                const QString number = inflection != ByNoun ? "" : 2 * index < forms.size() ? "one" : "many";
                addSpelling(node, {forms[index], symbolsOf(forms[index]), number, isSynonym});
            }
            if (!isSynonym) {
                node.forms = forms;
                node.inflection = inflection;
            }
        }
        return node;
    }

    static void addSpelling(Node& node, Spelling spelling)
    {
        const auto same = std::ranges::find(node.spellings, spelling.symbols, &Spelling::symbols);
        if (same == node.spellings.end())
            node.spellings.push_back(std::move(spelling));
        else if (same->number != spelling.number)
            same->number.clear();
    }

    std::vector<int> symbolsOf(const QString& spelling)
    {
        std::vector<int> symbols;
        for (const Token& token : tokensOf(spelling)) {
            const QString& word = token.text.isUpper() ? token.text : token.folded;
            if (!m_symbols.contains(word))
                m_symbols.insert(word, FirstWordSymbol + static_cast<int>(m_symbols.size()));
            symbols.push_back(m_symbols.value(word));
        }
        return symbols;
    }

    QStringList m_items;
    QHash<QString, int>& m_symbols;
};

} // namespace

std::map<QString, Node> rulesFrom(const QStringList& lines, QHash<QString, int>& symbols)
{
    QStringList texts;
    for (const QString& line : lines) {
        if (line.startsWith(u' '))
            texts.last() += line;
        else
            texts << line;
    }
    std::map<QString, Node> rules;
    for (const QString& text : texts)
        rules.emplace(text.section(u'=', 0, 0).trimmed(), RuleReader(text.section(u'=', 1), symbols).choice());
    return rules;
}

} // namespace everzone::grammar
