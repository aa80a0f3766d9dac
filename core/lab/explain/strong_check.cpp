#include "core/lab/explain/strong_check.h"

#include "core/decks/legality.h"
#include "core/lab/explain/trial.h"

namespace everzone::lab {
namespace {

constexpr Budget standardBudget{12'000, 4000};
constexpr Budget strongBudget{900, 200};
constexpr qint64 fewestStandardMatches = 200;

Estimate overEven(const Estimate& score)
{
    return {score.value - 0.5, score.low - 0.5, score.high - 0.5, score.count};
}

} // namespace

StrongVerdict strongVerdictOn(const Estimate& strongGain, const Estimate& standardGain)
{
    if (standardGain.low <= 0)
        return StrongVerdict::NoGain;
    const bool isUnderHalf = strongGain.high < standardGain.value / 2;
    if (strongGain.low > 0)
        return isUnderHalf ? StrongVerdict::Shrinks : StrongVerdict::Holds;
    return strongGain.high < standardGain.low ? StrongVerdict::Fails : StrongVerdict::TooClose;
}

Result<StrongCheck> checkWithStrongBot(const Deck& start, const Deck& found, const QList<Deck>& opponents,
                                       const Catalogue& catalogue, const Conditions& conditions, Progress& progress)
{
    const bool hasStart = isLegal(start, catalogue, conditions.format);
    Trial trial;
    const std::size_t deck = trial.addDeck(found);
    const std::size_t pair = trial.addPair(deck, hasStart ? trial.addDeck(start) : deck);
    const auto gain = [&] {
        const PairedTally total = trial.scores(pair).total();
        return hasStart ? total.gain() : overEven(total.deck.estimate());
    };
    const QList<Deck> decks = opponents + QList{start, found};
    Conditions fresh = freshConditions(conditions, 2);
    const qint64 standardMatches = std::max(fewestStandardMatches, standardBudget.after(conditions, decks, catalogue));
    // Counted apart, or these quick matches would fill the progress bar.
    Progress quick;
    RETURN_IF_ERROR(trial.play(standardMatches, opponents, catalogue, fresh, quick));

    StrongCheck check{.standardGain = gain(), .verdict = StrongVerdict::NoGain};
    if (check.standardGain.low <= 0)
        return check;
    fresh.bots = {bots::BotKind::Strong};
    fresh.effort = checkEffort;
    RETURN_IF_ERROR(
        trial.play(strongBudget.after(conditions, decks, catalogue), opponents, catalogue, fresh, progress));
    const PairedTally total = trial.scores(pair).total();
    check.score = total.deck.estimate();
    check.startScore = hasStart ? total.baseline.estimate() : Estimate();
    check.gain = gain();
    check.verdict = strongVerdictOn(check.gain, check.standardGain);
    check.matchesPlayed = trial.matchesPlayed();
    return check;
}

} // namespace everzone::lab
