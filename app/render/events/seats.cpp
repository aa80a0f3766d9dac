#include "app/render/events/seats.h"

#include "core/events/schedule.h"
#include "core/events/standings.h"

#include <QCollator>

#include <algorithm>

namespace everzone {

QList<SeatLine> seatsByName(const events::Competition& competition, int round)
{
    const auto points = pointsBeforeRound(competition, round);
    QList<SeatLine> seats;
    for (const events::Pairing& pairing : competition.rounds[round - 1].pairings) {
        const QString first = competition.nameOf(pairing.first);
        if (pairing.isBye()) {
            seats.append({first, "–", resultOf(competition, pairing), points[pairing.first]});
            continue;
        }
        const QString second = competition.nameOf(pairing.second);
        seats.append({first, QString::number(pairing.table), second, points[pairing.first]});
        seats.append({second, QString::number(pairing.table), first, points[pairing.second]});
    }
    QCollator collator(currentLocale());
    collator.setNumericMode(true);
    std::ranges::stable_sort(seats, collator, &SeatLine::player);
    return seats;
}

QHash<events::PlayerId, int> pointsBeforeRound(const events::Competition& competition, int round)
{
    QHash<events::PlayerId, int> points;
    for (const events::Standing& standing : standingsAfter(competition, round - 1))
        points[standing.player] = standing.points;
    return points;
}

} // namespace everzone
