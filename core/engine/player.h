#pragma once

#include "core/engine/ability_terms.h"
#include "core/engine/holding.h"
#include "core/engine/pile.h"
#include "core/engine/random.h"

#include <span>

namespace everzone::engine {

/// Where a card lies.
struct Place {
    Zone zone = Zone::Deck;
    int slot = -1; ///< Only in hand and on the table.

    bool hasSlot() const { return slot >= 0; }
    bool isOnTable() const { return hasSlot() && zone != Zone::Hand; }
};

/// The armies that a player brought to the first clash of each battle so far, added up. Everyone has seen them.
struct Record {
    Values total;
    int resources = 0; ///< What those battles' locations gave.
    int battles = 0;

    void add(Values army, int locationResources)
    {
        total = total + army;
        resources += locationResources;
        ++battles;
    }
    bool operator==(const Record&) const = default;
};

/// All of one player's cards, hidden or not.
struct Player : Holding {
    std::array<DeckIndex, maxSlots> indexes{}; ///< Which copy each slot holds.
    Pile retreat;
    Pile fallen;
    std::array<DeckIndex, maxDeckCards> order{}; ///< The army deck is the part from deckTop up to deckEnd.
    int deckTop = 0;
    int deckEnd = 0;
    Random shuffler;
    std::array<std::uint8_t, maxDeckCards> timesShown{}; ///< In how many battles each copy was turned up.
    Record record;

    /// Fills a slot, and leaves it to the caller to add it to a zone.
    void put(int slot, Card card, DeckIndex index, TerrainBits ground)
    {
        cards[slot] = card;
        indexes[slot] = index;
        repriced.remove(slot);
        units.remove(slot);
        units.addIf(card.isUnit(), slot);
        suiting.remove(slot);
        suiting.addIf(card.suits(ground), slot);
    }
    Place placeOf(DeckIndex index) const;
    /// As abilities count it: without a leader that is in hand.
    int sizeOf(Zone zone) const;
    /// Into any zone but the deck, which keeps its order when a card leaves it. There must be room.
    void move(Card card, DeckIndex index, Place from, Zone to, TerrainBits ground);
    /// In drawing order.
    std::span<const DeckIndex> armyDeck() const { return {order.data() + deckTop, order.data() + deckEnd}; }
};

} // namespace everzone::engine
