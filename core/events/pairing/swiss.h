#pragma once

#include "core/events/competition.h"

namespace everzone::events {

/// The next round for those who haven't dropped, with the leaders at table 1 and the bye last. Of all pairings it has
/// the fewest rematches; then the bye as low as may be among those with the fewest byes; then the least sum of squared
/// differences in points. The seed chooses among equals.
QList<Pairing> swissPairings(const Competition& competition);

} // namespace everzone::events
