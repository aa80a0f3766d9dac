#include "core/lab/reading.h"

#include "core/lab/parallel.h"

namespace everzone::lab {

Result<Reading> takeReading(const Deck& deck, const QList<Deck>& opponents, const Catalogue& catalogue,
                            const Conditions& conditions, Progress& progress)
{
    const Result<Series> goldfish = Series::make({Seating{deck}}, catalogue, conditions);
    RETURN_IF_ERROR(goldfish);
    const auto addTurns = [&](Sample& turns, qint64 number) {
        if (const bots::MatchOutcome outcome = goldfish->play(number); outcome.commandPoints[1] == 0)
            turns.add(outcome.turns);
    };
    Reading reading;
    reading.turnsToWin = tallyOver(conditions.matches, conditions.threads, progress, Sample(), addTurns).mean();
    if (opponents.isEmpty())
        return reading;

    const Result<Series> matches = Series::make(seatingsAgainst(deck, opponents), catalogue, conditions);
    RETURN_IF_ERROR(matches);
    const auto addResult = [&](Score& score, qint64 number) { score.add(leadOf(matches->play(number))); };
    reading.score = tallyOver(conditions.matches, conditions.threads, progress, Score(), addResult).estimate();
    return reading;
}

} // namespace everzone::lab
