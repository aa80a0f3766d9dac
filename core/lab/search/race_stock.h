#pragma once

#include "core/lab/search/card_pool.h"

#include <QSet>

namespace everzone::lab {

/// More cards than this for one race's army are cut down to the most promising; for its leader or locations, a fifth.
inline constexpr int mostArmyOffers = 320;

/// What the format and the user's limits leave one race to build from; a RacePool before its cards are numbered.
struct RaceStock {
    struct Section {
        int room = 0;
        std::vector<Copies> offers;
    };

    Race race = Race::None;
    std::vector<Copies> fixed;
    std::array<Section, 3> sections; ///< By SwapOptions::Group.
    QSet<const Card*> leftOut;
};

/// One for each race that the wishes allow and that can make a legal deck, or the reason why there is none.
Result<std::vector<RaceStock>> stocksFor(const PoolWishes& wishes, const Catalogue& catalogue);

} // namespace everzone::lab
