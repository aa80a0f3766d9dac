#include "core/base/fill.h"
#include "core/events/round_steps.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone::events {
namespace {

struct ResultSteps {
    Q_DECLARE_TR_FUNCTIONS(ResultSteps)
};

/// Seats the true winner of a match of the cut in the last round, where the other had been sent.
Status replaceCutWinner(Competition& competition, int round, PlayerId wrong, PlayerId right)
{
    if (round + 1 == competition.roundCount() && !competition.player(right)->hasDropped) {
        for (Pairing& next : competition.rounds.last().pairings) {
            if (next.seats(wrong) && (next.isBye() || next.score == Score::Pending)) {
                (next.first == wrong ? next.first : next.second) = right;
                return {};
            }
        }
    }
    return Error{"cut-moved-on", ResultSteps::tr("The top cut has gone on from this result. To change its winner, "
                                                 "take back the later rounds first.")};
}

} // namespace

Result<Event> setScore(Event event, int round, int table, Score score)
{
    Competition& competition = event.competition;
    RETURN_IF_ERROR(checkRound(competition, round));
    const bool isLast = round == competition.roundCount();
    Round& played = competition.rounds[round - 1];
    const auto pairing = std::ranges::find(played.pairings, table, &Pairing::table);
    if (pairing == played.pairings.end())
        return Error{"no-such-table", fill(ResultSteps::tr("Round %1 has no table %2."), round, table)};
    if (pairing->isBye())
        return Error{"bye", fill(ResultSteps::tr("%1 has no opponent in this round, so there is no result to enter."),
                                 competition.nameOf(pairing->first))};
    if (score == Score::Pending && !isLast)
        return Error{"result-needed", ResultSteps::tr("An earlier round's result can be corrected, but not cleared.")};
    if (played.isCut && (score == Score::Draw || score == Score::BothLose))
        return Error{"winner-needed", ResultSteps::tr("A match of the top cut needs a winner.")};

    const PlayerId formerWinner = pairing->winner();
    pairing->score = score;
    if (played.isCut && !isLast && pairing->winner() != formerWinner)
        RETURN_IF_ERROR(replaceCutWinner(competition, round, formerWinner, pairing->winner()));
    return event;
}

QString correctionNote(const Competition& competition, int round)
{
    if (round >= competition.roundCount())
        return {};
    if (round > competition.roundsBeforeCut())
        return ResultSteps::tr("The new winner takes the other's seat in the next round.");
    return competition.hasCutBegun()
               ? ResultSteps::tr(
                     "Points and tie-breaks follow the correction. The top cut keeps its players and seeds; "
                     "to seed it again, take back its rounds.")
               : ResultSteps::tr("Points and tie-breaks follow the correction. Rounds that are already paired stay as "
                                 "they are.");
}

} // namespace everzone::events
