#include "core/exchange/deck_lists/handout.h"

#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/cards/folding.h"
#include "core/decks/fingerprint.h"
#include "core/decks/format_rules.h"
#include "core/decks/legality.h"
#include "core/exchange/deck_lists/deck_code.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace everzone {
namespace {

struct DeckHandout {
    Q_DECLARE_TR_FUNCTIONS(DeckHandout)
};

} // namespace

QString Handout::summary() const
{
    QStringList parts{DeckHandout::tr("%n card(s)", nullptr, size), nameOf(format)};
    if (race != Race::None)
        parts.prepend(nameOf(race));
    return parts.join(" · ");
}

QString Handout::warning() const
{
    return isLegal() ? QString() : fill(DeckHandout::tr("Not legal: %1"), problems.join(" · ").simplified());
}

Handout handoutOf(const Deck& deck, const Catalogue& catalogue, const Format& format, Audience audience)
{
    const auto isSecret = [&](const DeckLine& line) {
        const Card* card = catalogue.find(line.code);
        return audience == Audience::Public && card && card->kind == Kind::Leader;
    };
    Handout handout{.deck = {.name = deck.name, .race = deck.race},
                    .catalogue = catalogue,
                    .audience = audience,
                    .size = deckSize(deck, catalogue, format),
                    .format = format};
    for (const RuleState& problem : checkLegality(deck, catalogue, format).problems()) {
        handout.problems += std::ranges::any_of(problem.lines, isSecret)
                                ? DeckHandout::tr("A rule that concerns the leader is not met")
                                : problem.message;
    }
    handout.problems.removeDuplicates();

    DeckLines shown;
    for (const DeckLine& line : canonicalLines(deck.lines)) {
        const Card* card = catalogue.find(line.code);
        if (isSecret(line))
            handout.hiddenLeaders += line.count;
        else
            shown += card ? DeckLine{card->code, line.count} : line;
    }
    handout.sections = deckSections(shown, catalogue);
    for (const DeckSection& section : std::as_const(handout.sections)) {
        for (const DeckEntry& entry : section.entries)
            handout.deck.lines += entry.line;
    }
    handout.race = raceOf(audience == Audience::Public ? handout.deck : deck, catalogue);
    handout.fingerprint = fingerprintOf(shown);
    handout.code = deckCodeOf(shown);
    return handout;
}

bool nameRevealsLeader(const Deck& deck, const Catalogue& catalogue)
{
    static const QRegularExpression notLetters(R"(\PL+)");
    constexpr int shortestTellingWord = 4;
    const Card* leader = leaderOf(deck, catalogue);
    if (!leader)
        return false;
    const QStringList leaderWords = fold(leader->name.it + ' ' + leader->name.en).split(notLetters);
    return std::ranges::any_of(fold(deck.name).split(notLetters), [&](const QString& word) {
        return word.size() >= shortestTellingWord && leaderWords.contains(word);
    });
}

} // namespace everzone
