#pragma once

#include "core/decks/deck.h"
#include "core/match/scene.h"

namespace everzone {

/// What a player can tell of the battle deck.
struct KnownLocations {
    std::vector<Card> fought; ///< In order, the present one too.
    std::vector<Card> toCome; ///< In no order.
    int unknown = 0;
};

/// `brought` is the viewer's own deck, if it is at hand: a match doesn't record whose each location is.
KnownLocations knownLocations(const Match& match, const Scene& scene, const Deck* brought);

} // namespace everzone
