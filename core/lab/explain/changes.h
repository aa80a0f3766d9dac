#pragma once

#include "core/decks/missing_cards.h"

namespace everzone::lab {

/// One step from a deck to another: cards that come in, and those whose places they take. Either list may be empty.
struct DeckChange {
    enum class Part { Leader, Army, Locations };

    Part part = Part::Army;
    DeckLines out;
    DeckLines in;

    bool operator==(const DeckChange&) const = default;
};

/// More changes to units and supports than this are joined, or each would be measured on too few matches.
inline constexpr int mostArmyChanges = 12;

/// The whole difference as changes, by part. Each card that comes in takes the places of the most similar that go out.
QList<DeckChange> changesBetween(const Deck& before, const Deck& after, const Catalogue& catalogue);

Deck afterChange(Deck deck, const DeckChange& change);
Deck beforeChange(Deck deck, const DeckChange& change);

/// The deck's cards of which too few are owned, for copiesMissing() and shoppingList().
QList<CardNeed> copiesToGet(const Deck& deck, const Catalogue& catalogue);

} // namespace everzone::lab
