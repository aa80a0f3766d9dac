#pragma once

#include "core/base/progress.h"
#include "core/lab/estimate.h"
#include "core/lab/series.h"

namespace everzone::lab {

/// What became of one card of the deck. Only the hands that were kept count.
struct CardTally {
    qint64 battlesDrawn = 0; ///< The battles in which at least one copy was in hand.
    qint64 held = 0;         ///< The copies in hand, added up over the battles.
    qint64 active = 0;       ///< Those of them that were part of an army in some clash.
    qint64 useless = 0;      ///< Those that could not be: wrong terrain, or more resources than the location gives.

    qint64 inReserve() const { return held - active - useless; }
    CardTally& operator+=(const CardTally& other);
    bool operator==(const CardTally&) const = default;
};

struct CardUse {
    qint64 battles = 0;
    std::vector<CardTally> cards; ///< By the card's place in the first table's cards.

    CardUse& operator+=(const CardUse& other);
    bool operator==(const CardUse&) const = default;
};

/// Follows the cards of the first deck, which must be the same at every table, through the conditions' number of
/// matches for each.
CardUse playForCardUse(const Series& series, Progress& progress);

} // namespace everzone::lab
