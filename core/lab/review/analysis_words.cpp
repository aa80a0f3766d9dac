#include "core/lab/review/analysis_words.h"

#include "core/base/fill.h"
#include "core/base/wording.h"
#include "core/lab/chance_text.h"
#include "core/match/match_words.h"
#include "core/match/review/hint.h"
#include "core/match/review/move_words.h"

#include <QCoreApplication>

namespace everzone::lab {
namespace {

struct AnalysisWords {
    Q_DECLARE_TR_FUNCTIONS(AnalysisWords)
};

} // namespace

DecisionText describeDecision(const Match& match, const CostlyDecision& decision)
{
    const Position position = *replay(match, nullptr, decision.moveCount);
    const engine::View view(position.state, decision.played.seat);
    const QString location = match.cards[view.location().id].name.shown();
    const auto [low, high] = shownInterval(decision.cost.low, decision.cost.high, Figure::Percent);
    return {view.turn() == 0 ? fill(AnalysisWords::tr("Battle %1 · %2"), view.battle(), location)
                             : fill(AnalysisWords::tr("Battle %1, turn %2 · %3"), view.battle(), view.turn(), location),
            changeText(-decision.cost.value, Figure::Percent),
            fill(AnalysisWords::tr("Played: %1"), afterColon(describeMove(match, view, decision.played))),
            fill(AnalysisWords::tr("Strong bot: %1"), afterColon(describeMove(match, view, decision.better))),
            fill(AnalysisWords::tr("Chances to win %1 instead of %2. The loss is between %3 and %4."),
                 chanceText(decision.chanceWithPlayed), chanceText(decision.chanceWithBetter),
                 figureText(low, Figure::Percent), figureText(high, Figure::Percent))};
}

QString describeAnalysis(const Match& match, const MatchAnalysis& analysis)
{
    if (analysis.decisions == 0)
        return fill(AnalysisWords::tr("%1 has made no decision in this match."), playerName(match, analysis.seat));
    QStringList sentences;
    if (analysis.costly.empty())
        sentences << AnalysisWords::tr("No decision clearly cost anything.");
    if (analysis.examined < analysis.decisions)
        sentences << fill(AnalysisWords::tr("The match is long: %1 of its %2 decisions were examined."),
                          analysis.examined, analysis.decisions);
    sentences << fill(AnalysisWords::tr("The strong bot agrees with %1 of %n decision(s).", nullptr, analysis.examined),
                      analysis.examined - analysis.differing);
    const auto listed = std::ssize(analysis.costly);
    if (listed > 0 && listed < std::min(analysis.differing, MatchAnalysis::mostCostly))
        sentences << AnalysisWords::tr("Only the following clearly cost something.", nullptr, static_cast<int>(listed));
    if (!hasRealRival(match, analysis.seat))
        sentences << AnalysisWords::tr("A goldfish never strikes back, so hardly any move can lose the match.");
    return sentences.join(u' ');
}

QString analysisNote()
{
    return AnalysisWords::tr("Standard bots play on from both moves, guessing all that the player could not see. The "
                             "intervals are 95% and allow for luck, not for a wrong guess at the enemy's deck.");
}

} // namespace everzone::lab
