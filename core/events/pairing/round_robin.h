#pragma once

#include "core/events/competition.h"

namespace everzone::events {

/// The next round among those who haven't met: the circle method's, unless a late player or a change by hand has
/// upset it. A player who has dropped loses their match at once, and one with no opponent rests.
QList<Pairing> roundRobinPairings(const Competition& competition);

/// The fewest rounds in which those still playing can meet everyone whom they haven't met.
int roundRobinRoundsLeft(const Competition& competition);

} // namespace everzone::events
