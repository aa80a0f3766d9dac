#pragma once

#include "core/engine/setup.h"

namespace everzone::engine {

/// One player's copy of a card, or the location as that player has it.
struct Copy {
    static constexpr int locationIndex = maxDeckCards;

    int seat = 0;
    int index = locationIndex; ///< In that seat's deck list.

    bool isLocation() const { return index == locationIndex; }
    bool operator==(const Copy&) const = default;
};

/// One ability of one copy. Everyone can see which.
struct Source : Copy {
    CardId card = 0;
    int number = 0; ///< Among the card's abilities, from 0.

    bool operator==(const Source&) const = default;
};

} // namespace everzone::engine
