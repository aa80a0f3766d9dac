#pragma once

#include "core/decks/legality.h"

namespace everzone {

/// A deck's cards in the places that a builder has for them. An empty place is null. It holds while the catalogue does.
struct DeckSlots {
    const Card* leader = nullptr;
    std::array<const Card*, locationsInDeck> locations{};
    std::array<const Card*, allTerrains.size()> bases{}; ///< In the order of the terrains.
    DeckLines rest; ///< Units, supports, unknown lines, and the copies that found their place taken.
};

DeckSlots slotsOf(const Deck& deck, const Catalogue& catalogue);

} // namespace everzone
