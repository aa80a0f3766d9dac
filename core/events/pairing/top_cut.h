#pragma once

#include "core/events/competition.h"

namespace everzone::events {

/// The rounds of the cut, played and to come; 0 if there is no cut, or fewer than two players are left to begin it.
int cutRounds(const Competition& competition);

/// Gives the best who haven't dropped their seeds.
void seedCut(Competition& competition);

/// The seeded cut's next round. The first has the best seed against the worst, laid out so that the two best can meet
/// only in the final; then the winners of neighbouring tables meet. An empty seat, or a drop, is the other's bye.
QList<Pairing> cutPairings(const Competition& competition);

} // namespace everzone::events
