#pragma once

#include "core/lab/series.h"

namespace everzone::lab {

/// One of several decks that differ a little, and play the same matches.
struct Variant {
    Deck deck;
    std::size_t model = 0; ///< The earlier variant that it is closest to. The first has none.
};

/// A series for each variant against the opponents, or else a goldfish. Each is aligned with its model's, and all
/// change seats together.
Result<std::vector<Series>> seriesOfVariants(const std::vector<Variant>& variants, const QList<Deck>& opponents,
                                             const Catalogue& catalogue, const Conditions& conditions);

} // namespace everzone::lab
