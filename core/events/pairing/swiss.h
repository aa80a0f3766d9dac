#pragma once

#include "core/events/competition.h"

namespace everzone::events {

/// The next round for those who haven't dropped, with the leaders at table 1 and the bye last: the best of all pairings
/// by the aims that docs/tournaments.md lists. The seed chooses among equals.
QList<Pairing> swissPairings(const Competition& competition, bool isLastRound);

} // namespace everzone::events
