#include "app/render/events/standings_table.h"

#include "core/events/schedule.h"
#include "core/events/standings.h"

namespace everzone {

QString StandingsTable::title(const events::Competition& competition)
{
    const events::Stage stage = stageOf(competition);
    if (stage == events::Stage::Registration)
        return tr("Standings");
    if (stage == events::Stage::Finished)
        return tr("Final standings");
    return roundName(competition, competition.roundCount()) + " · " +
           (stage == events::Stage::Playing ? tr("Provisional standings") : tr("Standings"));
}

QStringList StandingsTable::headings()
{
    return {"#", tr("Player"), tr("Points"), tr("W–L–D"), tr("Opp."), tr("Opp. of opp."), QString()};
}

QList<QStringList> StandingsTable::rows(const events::Competition& competition)
{
    QList<QStringList> rows;
    for (const events::Standing& standing : standingsOf(competition)) {
        rows.append({QString::number(standing.rank), competition.nameOf(standing.player),
                     QString::number(standing.points), standing.record(), events::rateText(standing.opponentsRate),
                     events::rateText(standing.opponentsOpponentsRate), remarkOn(competition, standing)});
    }
    return rows;
}

QString StandingsTable::note()
{
    return tr("A win is 3 points and a draw 1. Ties go to the higher match-win rate of a player's opponents (Opp.), "
              "then of those opponents' opponents (Opp. of opp.).");
}

} // namespace everzone
