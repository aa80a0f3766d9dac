#pragma once

#include "core/engine/setup.h"

#include <array>

namespace everzone::engine {

/// A place in a player's PlayerSetup::deck.
using DeckIndex = std::uint8_t;

/// Some of one player's cards, in no order.
class Pile {
public:
    /// The card must not be in the pile yet.
    void add(DeckIndex index)
    {
        m_words[index / wordBits] |= bitOf(index);
        ++m_size;
    }
    /// Says whether the card was new to the pile.
    bool include(DeckIndex index)
    {
        const bool isNew = !has(index);
        if (isNew)
            add(index);
        return isNew;
    }
    void remove(DeckIndex index)
    {
        m_size -= has(index);
        m_words[index / wordBits] &= ~bitOf(index);
    }

    int size() const { return m_size; }
    bool empty() const { return m_size == 0; }
    bool has(DeckIndex index) const { return (m_words[index / wordBits] & bitOf(index)) != 0; }
    bool within(const Pile& other) const
    {
        std::uint64_t outside = 0;
        for (std::size_t word = 0; word < m_words.size(); ++word)
            outside |= m_words[word] & ~other.m_words[word];
        return outside == 0;
    }
    /// The lowest index of a pile that is not empty.
    DeckIndex first() const
    {
        int word = 0;
        while (m_words[word] == 0)
            ++word;
        return static_cast<DeckIndex>(word * wordBits + std::countr_zero(m_words[word]));
    }

    /// In rising order.
    template <typename Visit>
    void forEach(Visit visit) const
    {
        for (int word = 0; word < maxDeckCards / wordBits; ++word) {
            for (std::uint64_t rest = m_words[word]; rest != 0; rest &= rest - 1)
                visit(static_cast<DeckIndex>(word * wordBits + std::countr_zero(rest)));
        }
    }

    bool operator==(const Pile&) const = default;

private:
    static constexpr int wordBits = 64;
    static constexpr std::uint64_t bitOf(DeckIndex index) { return std::uint64_t{1} << (index % wordBits); }

    std::array<std::uint64_t, maxDeckCards / wordBits> m_words{};
    int m_size = 0;
};

} // namespace everzone::engine
