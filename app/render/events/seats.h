#pragma once

#include "core/events/competition.h"

#include <QHash>

namespace everzone {

/// Where one player sits in a round, in words, for those who look for their own name.
struct SeatLine {
    QString player;
    QString table;    ///< A dash for a bye.
    QString opponent; ///< For a bye, the word for it.
    int points = 0;   ///< Before the round.
};

/// In order of name.
QList<SeatLine> seatsByName(const events::Competition& competition, int round);

/// Each player's points before that round.
QHash<events::PlayerId, int> pointsBeforeRound(const events::Competition& competition, int round);

} // namespace everzone
