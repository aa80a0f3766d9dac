#pragma once

#include "core/match/match.h"

namespace everzone::lab {

/// A moment at which a seat had a real choice, and what it chose.
struct SeatDecision {
    int moveCount = 0; ///< How many moves came before.
    engine::State state;
    engine::Move played;
};

struct SeatDecisions {
    std::shared_ptr<const engine::Setup> setup; ///< Keeps the states valid.
    std::vector<engine::Location> fought;       ///< Every location that the match turned up, in order.
    std::vector<SeatDecision> chosen;           ///< In the order of the match.
    int count = 0;                              ///< With those that were left out.
};

/// Conceding is a decision. Other moves by hand are not, nor is a secret choice that one of them made void. Of more
/// than `most`, those come first in which the standard bot would have done otherwise, spread evenly over the match.
Result<SeatDecisions> decisionsOf(const Match& match, int seat, int most);

} // namespace everzone::lab
