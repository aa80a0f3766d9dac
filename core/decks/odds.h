#pragma once

#include <vector>

namespace everzone {

/// The exact chance that `draws` cards from a deck of `deckSize` hold at least `atLeast` of its `wanted` cards.
double chanceOfAtLeast(int deckSize, int wanted, int draws, int atLeast);

struct HandOdds {
    int cards = 0;     ///< In this hand, the leader aside.
    double chance = 0; ///< That this hand has them, whatever the earlier ones held.
    double byNow = 0;  ///< That this hand or an earlier one has them: the odds of one who mulligans until it does.
};

/// The first hand, then the hand after each mulligan down to one card. Reshuffles of the retreat pile are reckoned
/// with.
std::vector<HandOdds> oddsByMulligan(int deckSize, int wanted, int atLeast);

} // namespace everzone
