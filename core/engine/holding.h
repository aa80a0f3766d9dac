#pragma once

#include "core/engine/army.h"
#include "core/engine/small_set.h"

#include <array>

namespace everzone::engine {

inline constexpr int slotCount = handSize + 1;
inline constexpr int leaderSlot = 0;
inline constexpr SlotSet armySlots = SlotSet::below(slotCount) - SlotSet::of(leaderSlot);

/// Up to a handful of cards, ordered by id so that the order gives nothing away.
class Cards {
public:
    void insert(Card card);

    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    const Card* begin() const { return m_cards.data(); }
    const Card* end() const { return m_cards.data() + m_size; }
    bool operator==(const Cards&) const = default;

private:
    std::array<Card, slotCount> m_cards{};
    int m_size = 0;
};

/// A player's hand and table. They never hold more than eleven cards between them, so each card sits in a slot from
/// its drawing until it retreats or falls, and a zone or a choice is a set of slots. Slot 0 is the leader's.
struct Holding {
    std::array<Card, slotCount> cards{}; ///< A slot that is in no zone holds nothing of meaning.
    SlotSet hand;
    SlotSet faceDown;
    SlotSet active;
    SlotSet inactive;
    SlotSet supports; ///< In play.

    SlotSet units;   ///< The slots whose card is a unit, in whatever zone.
    SlotSet suiting; ///< The slots whose card fights or works on this battle's terrain.

    SlotSet faceUp() const { return active | inactive | supports; }
    SlotSet table() const { return faceDown | faceUp(); }
    /// The units on the table that can fight here.
    SlotSet fighters() const { return table() & units & suiting; }
    SlotSet all() const { return hand | table(); }

    Cards cardsIn(SlotSet chosen) const;
    int resourcesOf(SlotSet chosen) const
    {
        int sum = 0;
        for (const int slot : chosen)
            sum += cards[slot].resources;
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

    /// The army that these units and supports make, under the modifiers of other sides' `enemy` supports.
    Army armyOf(SlotSet fighting, SlotSet supporting, Values fromEnemies, Options options) const;
    /// What the `enemy` supports among these add to other sides' armies, provided that this player has an army.
    Values effectOnEnemies(SlotSet supporting) const;
};

} // namespace everzone::engine
