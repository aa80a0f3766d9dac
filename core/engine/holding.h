#pragma once

#include "core/engine/army.h"
#include "core/engine/small_set.h"

#include <array>

namespace everzone::engine {

/// A hand as it is dealt, with the leader. Only abilities and moves by hand make hand and table hold more.
inline constexpr int slotCount = handSize + 1;
inline constexpr int maxSlots = 31;
inline constexpr int leaderSlot = 0;
inline constexpr SlotSet armySlots = SlotSet::below(maxSlots) - SlotSet::of(leaderSlot);

/// Up to a handful of cards, ordered by id so that the order gives nothing away.
class Cards {
public:
    void insert(Card card);
    /// Takes out one copy, if there is one.
    void remove(Card card);

    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    const Card* begin() const { return m_cards.data(); }
    const Card* end() const { return m_cards.data() + m_size; }
    bool operator==(const Cards&) const = default;

private:
    std::array<Card, maxSlots> m_cards{};
    int m_size = 0;
};

/// A player's hand and table. Each card sits in a slot from its drawing until it goes to a pile, so a zone or a choice
/// is a set of slots. Slot 0 is the leader's.
struct Holding {
    std::array<Card, maxSlots> cards{}; ///< A slot that is in no zone holds nothing of meaning.
    SlotSet hand;
    SlotSet faceDown;
    SlotSet active;
    SlotSet inactive;
    SlotSet supports; ///< In play.

    SlotSet units;   ///< The slots whose card is a unit, in whatever zone.
    SlotSet suiting; ///< The slots whose card fights or works on this battle's terrain.

    SlotSet repriced;                  ///< The units whose cost abilities have set for this turn…
    std::array<int, maxSlots> costs{}; ///< …to this.

    SlotSet faceUp() const { return active | inactive | supports; }
    SlotSet table() const { return faceDown | faceUp(); }
    /// The units on the table that can fight here.
    SlotSet fighters() const { return table() & units & suiting; }
    SlotSet all() const { return hand | table(); }
    /// The cards in the army, whose abilities work.
    SlotSet working() const { return active.empty() ? active : active | supports; }
    /// How many more cards hand and table can take.
    int room() const { return (armySlots - all()).size(); }

    Cards cardsIn(SlotSet chosen) const;
    int costOf(int slot) const { return repriced.has(slot) ? costs[slot] : cards[slot].resources; }
    int resourcesOf(SlotSet chosen) const
    {
        int sum = 0;
        for (const int slot : chosen)
            sum += cards[slot].resources;
        for (const int slot : chosen& repriced)
            sum += costs[slot] - cards[slot].resources;
        return sum;
    }
    int load() const { return resourcesOf(active | supports); }
    bool canMulligan() const { return (hand & armySlots).several(); }
    /// The supports that could be played here with so many resources to spare.
    SlotSet supportsWithin(int room) const
    {
        SlotSet playable;
        for (const int slot : ((hand | faceDown) & suiting) - units)
            playable.addIf(cards[slot].resources <= room, slot);
        return playable;
    }

    /// Gives every card its printed cost and terrains again.
    void resetTerms(TerrainBits ground);

    /// The army that these units and supports make, with what enemies' supports and all abilities add.
    Army armyOf(SlotSet fighting, SlotSet supporting, Values fromEnemies, Options options) const;
    /// What the `enemy` supports among these add to other sides' armies, provided that this player has an army.
    Values effectOnEnemies(SlotSet supporting) const;
};

} // namespace everzone::engine
