#include "core/cards/sentences/sentence_reading.h"

#include "core/cards/grammar/parsing.h"
#include "core/cards/sentences/ability_facts.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {

using namespace grammar;

namespace {

struct SentenceWords {
    Q_DECLARE_TR_FUNCTIONS(SentenceWords)
};

/// The words from the first that wasn't understood: those that the language lacks, or else the rest of the clause.
Misreading stumblingBlock(std::span<const Token> tokens, std::size_t first, const Grammar& grammar)
{
    while (first < tokens.size() && tokens[first].isPause())
        ++first;
    if (first == tokens.size())
        return {tokens.back().start, tokens.back().length, SentenceWords::tr("The sentence stops short.")};
    const auto isUnknown = [&](const Token& token) {
        return token.sort == Token::Sort::Word && grammar.symbolOf(token.folded) < 0;
    };
    std::size_t last = first;
    while (last + 1 < tokens.size() && !tokens[last + 1].isPause() &&
           (!isUnknown(tokens[first]) || isUnknown(tokens[last + 1])))
        ++last;
    return {tokens[first].start, tokens[last].end() - tokens[first].start, {}};
}

} // namespace

SentenceReading readOneSentence(std::span<const Token> tokens, std::optional<Kind> kind, const QStringList& knownTypes)
{
    SentenceReading reading;
    ReadSentence& sentence = reading.sentence;
    sentence.start = tokens.front().start;
    sentence.length = tokens.back().end() - sentence.start;
    bool isAmbiguous = false;
    bool isCutShort = false;
    bool isGrammatical = false;
    QString refusal;
    const auto take = [&](const Facts& facts) {
        const auto meant = abilitiesMeantBy(facts, kind);
        isGrammatical = true;
        if (!meant) {
            refusal = refusal.isEmpty() ? meant.error().message : refusal;
            return;
        }
        isAmbiguous = isAmbiguous || (!sentence.abilities.isEmpty() && sentence.abilities != *meant);
        sentence.abilities = *meant;
        reading.hasLead = facts.has(Facts::root, "when") || !meant->first().conditions.isEmpty();
    };
    std::pair best{-1, qsizetype(0)};
    for (const Language language : {Language::Italian, Language::English}) {
        const Grammar& grammar = Grammar::of(language);
        const ParseEnd end = parse(tokens, grammar, knownTypes, {.onReading = take});
        isCutShort = isCutShort || end.isCutShort;
        const qsizetype knownWords =
            std::ranges::count_if(tokens, [&](const Token& token) { return grammar.symbolOf(token.folded) >= 0; });
        if (const std::pair score{end.tokensRead, knownWords};
            score > best || (score == best && language == currentLanguage())) {
            best = score;
            sentence.language = language;
        }
    }
    if (isCutShort)
        refusal = SentenceWords::tr("The sentence is too long. Write a sentence for each effect.");
    else if (isAmbiguous)
        refusal = SentenceWords::tr("This can mean more than one thing. Write a sentence for each effect.");
    else if (!sentence.abilities.isEmpty())
        return reading;
    else if (isGrammatical && refusal.isEmpty())
        refusal = SentenceWords::tr("The words are understood, but they don't make one ability.");
    sentence.abilities.clear();
    sentence.misreading =
        refusal.isEmpty() ? stumblingBlock(tokens, static_cast<std::size_t>(best.first), Grammar::of(sentence.language))
                          : Misreading{sentence.start, sentence.length, refusal};
    return reading;
}

} // namespace everzone
