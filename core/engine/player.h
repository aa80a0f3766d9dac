#pragma once

#include "core/engine/holding.h"
#include "core/engine/random.h"

#include <span>

namespace everzone::engine {

/// A place in a player's PlayerSetup::deck.
using DeckIndex = std::uint8_t;

/// A pile whose order doesn't matter.
class Pile {
public:
    void add(DeckIndex index)
    {
        m_words[index / wordBits] |= std::uint64_t{1} << (index % wordBits);
        ++m_size;
    }
    int size() const { return m_size; }

    /// In rising order.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (int word = 0; word < maxDeckCards / wordBits; ++word) {
            for (std::uint64_t rest = m_words[word]; rest != 0; rest &= rest - 1)
                visit(static_cast<DeckIndex>(word * wordBits + std::countr_zero(rest)));
        }
    }

private:
    static constexpr int wordBits = 64;
    std::array<std::uint64_t, maxDeckCards / wordBits> m_words{};
    int m_size = 0;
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
    std::array<DeckIndex, slotCount> indexes{}; ///< Which copy each slot holds.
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
        units.remove(slot);
        units.addIf(card.isUnit(), slot);
        suiting.remove(slot);
        suiting.addIf(card.suits(ground), slot);
    }
    /// In drawing order.
    std::span<const DeckIndex> armyDeck() const { return {order.data() + deckTop, order.data() + deckEnd}; }
};

} // namespace everzone::engine
