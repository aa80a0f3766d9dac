#include "core/cards/sentences/sentence_completion.h"

#include "core/base/input_limits.h"
#include "core/cards/abilities/ability_ids.h"
#include "core/cards/abilities/ability_rules.h"
#include "core/cards/abilities/ability_shape.h"
#include "core/cards/folding.h"
#include "core/cards/grammar/parsing.h"
#include "core/cards/grammar/type_words.h"
#include "core/cards/sentences/nearest_sentences.h"

#include <algorithm>

namespace everzone {

using namespace grammar;

namespace {

class Completer {
public:
    Completer(const QString& typed, std::optional<Kind> kind, const QStringList& knownTypes)
        : m_typed(typed), m_kind(kind), m_knownTypes(knownTypes), m_tokens(tokensOf(typed))
    {
        const auto stop = std::ranges::find(m_tokens.rbegin(), m_tokens.rend(), Token::Sort::Stop, &Token::sort);
        m_tokens.remove(0, m_tokens.rend() - stop);
        const bool isInAWord =
            !m_tokens.isEmpty() && m_tokens.last().end() == typed.size() && !m_tokens.last().isPause();
        m_wordStart = isInAWord ? m_tokens.takeLast().start : typed.size();
    }

    QList<SentenceCompletion> in(Language language)
    {
        const Grammar& grammar = Grammar::of(language);
        parse(m_tokens, grammar, m_knownTypes, {.onExpected = [&](const Expected& next) { consider(next, grammar); }});
        QList<SentenceCompletion> all = m_usual.isEmpty() && m_wordStart < m_typed.size() ? m_casual : m_usual;
        m_usual.clear();
        for (const Ability& ability : exampleAbilities()) {
            if (!faultOf(ability, m_kind))
                offer(m_usual, 0, sentenceOf(ability, language));
        }
        // With nothing typed, whole sentences show best what can be said.
        return m_tokens.isEmpty() && m_wordStart == m_typed.size() ? std::exchange(m_usual, {})
                                                                   : all + std::exchange(m_usual, {});
    }

private:
    void offer(QList<SentenceCompletion>& list, qsizetype firstToken, QString text) const
    {
        const qsizetype start = firstToken < m_tokens.size() ? m_tokens[firstToken].start : m_wordStart;
        if (firstToken == 0)
            text[0] = text[0].toUpper();
        const QString sofar = fold(QStringView(m_typed).mid(start));
        const SentenceCompletion completion{start, text};
        if (fold(text).startsWith(sofar) && !list.contains(completion))
            list << completion;
    }

    bool canBecomeValid(const Facts& facts) const
    {
        const auto when = termFromId<engine::When>(facts.value(Facts::root, "when"));
        const QList<Facts::Scope> effects = facts.scopes(Facts::root, "do");
        const auto effect =
            effects.isEmpty() ? std::nullopt : termFromId<engine::Effect>(facts.value(effects.last(), "effect"));
        return !when || ((!m_kind || canHaveTrigger(*m_kind, *when)) && (!effect || goTogether(*when, *effect)));
    }

    /// Whether this form of the word agrees with what has been typed.
    static bool agrees(const Expected& next)
    {
        const QStringList& forms = next.node.forms;
        const QString number = next.facts.value(next.scope, "num");
        if (next.node.inflection == Node::Inflection::ByMood) {
            const bool isAsked = next.facts.has(Facts::root, "may") ||
                                 (next.scope != Facts::root && next.facts.at(next.scope).key == "pay");
            return next.spelling->text == forms[isAsked ? 1 : 0];
        }
        if (!number.isEmpty() && !next.spelling->number.isEmpty() && number != next.spelling->number)
            return false;
        const QString noun = next.facts.value(next.scope, "noun");
        const qsizetype gender = noun == "support" || noun == "leader" ? 0 : 1;
        return forms.size() < 4 || noun.isEmpty() || next.spelling->text == forms[gender] ||
               next.spelling->text == forms[gender + 2];
    }

    void consider(const Expected& next, const Grammar& grammar)
    {
        if (!canBecomeValid(next.facts))
            return;
        const bool isUsual = !next.isCasual && !(next.spelling && (next.spelling->isSynonym || !agrees(next)));
        QList<SentenceCompletion>& list = isUsual ? m_usual : m_casual;
        if (next.node.sort == Node::Sort::Type) {
            for (const QString& type : m_knownTypes)
                offer(list, next.firstToken, writtenType(type, grammar));
        } else if (next.node.sort == Node::Sort::Number) {
            offer(list, next.firstToken, next.node.mark == u'+' ? "+1" : "1");
            offer(list, next.firstToken, next.node.mark == u'+' ? "-1" : "2");
        } else if (!next.spelling->text.isUpper()) {
            offer(list, next.firstToken, next.spelling->text);
        }
    }

    const QString& m_typed;
    std::optional<Kind> m_kind;
    const QStringList& m_knownTypes;
    QList<Token> m_tokens; ///< Of the last sentence, without the word that is being typed.
    qsizetype m_wordStart = 0;
    QList<SentenceCompletion> m_usual;
    QList<SentenceCompletion> m_casual;
};

} // namespace

QList<SentenceCompletion> completionsOf(const QString& typed, std::optional<Kind> kind, const QStringList& knownTypes)
{
    if (typed.size() > limits::cellLength)
        return {};
    Completer completer(typed, kind, knownTypes);
    const QList<SentenceCompletion> completions = completer.in(currentLanguage());
    return completions.isEmpty()
               ? completer.in(currentLanguage() == Language::Italian ? Language::English : Language::Italian)
               : completions;
}

} // namespace everzone
