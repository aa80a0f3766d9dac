#pragma once

#include "core/engine/abilities/source.h"
#include "core/engine/player.h"

namespace everzone::engine {

struct Ability;

/// Where a player's cards lay at one moment, as far as abilities can count them.
struct Places {
    std::array<DeckIndex, maxSlots> indexes{};
    SlotSet active;
    SlotSet inactive;
    SlotSet supports;
    Pile fallen;
    std::array<int, zoneCount> hiddenSizes{};

    int sizeOf(Zone hidden) const { return hiddenSizes[static_cast<std::size_t>(hidden)]; }
};

/// Some abilities of one player's copies and location: a bit for each of a card's eight.
class AbilityMarks {
public:
    bool empty() const { return m_ofLocation == 0 && m_cards.empty(); }
    unsigned of(int index) const
    {
        if (index == Copy::locationIndex)
            return m_ofLocation;
        return m_cards.has(static_cast<DeckIndex>(index)) ? m_bits[index] : 0;
    }
    void add(int index, int number)
    {
        if (index != Copy::locationIndex && m_cards.include(static_cast<DeckIndex>(index)))
            m_bits[index] = 0;
        (index == Copy::locationIndex ? m_ofLocation : m_bits[index]) |= static_cast<std::uint8_t>(1U << number);
    }
    /// The location's come first, then by index and in the card's order. Gives the index and the number.
    std::pair<int, int> takeFirst()
    {
        const int index = m_ofLocation != 0 ? Copy::locationIndex : m_cards.first();
        std::uint8_t& bits = index == Copy::locationIndex ? m_ofLocation : m_bits[index];
        const int number = std::countr_zero(bits);
        bits &= static_cast<std::uint8_t>(bits - 1);
        if (bits == 0 && index != Copy::locationIndex)
            m_cards.remove(static_cast<DeckIndex>(index));
        return {index, number};
    }
    void clear()
    {
        m_cards = {};
        m_ofLocation = 0;
    }

private:
    Pile m_cards;
    std::uint8_t m_ofLocation = 0;
    std::array<std::uint8_t, maxDeckCards> m_bits{}; ///< Of meaning only for m_cards.
};

/// What an ability is asking of the seat to move, in the steps Consent and Choice.
struct Question {
    Source source;
    int times = 1;          ///< What its `per` counted.
    bool isPayment = false; ///< The cards to choose are what the ability costs.
    int owner = 0;          ///< The seat whose cards they are.
    int wanted = 0;
    Zone to = Zone::Fallen;

    bool operator==(const Question&) const = default;
};

/// The part of a State that only a match with abilities, or with moves by hand, has to keep.
struct AbilityState {
    struct Seat {
        Values forTurn; ///< What fired abilities have added to the army.
        Values forBattle;
        int shield = 0;

        Pile entered; ///< In this battle.
        Pile endured;
        Pile guarded; ///< For this wave or clash.
        Pile enduring;
        Pile clashing; ///< The cards that worked when the clash began.
        Pile fell;     ///< Since the last wave was read.

        AbilityMarks fired; ///< In this turn.
        AbilityMarks due;   ///< Read in this wave, and yet to happen.
        Places atWaveStart; ///< Kept only if one of those has a `per`.

        Cards glimpsed; ///< Its hidden cards at the last look, less those turned up since.
        SeatSet glimpsedBy;
    };
    enum class Next : std::uint8_t { Deployment, Clash, EndOfTurn };

    std::array<Seat, maxSeats> seats;
    SeatSet hit;
    SeatSet withstood;
    bool anyFell = false;

    Next next = Next::Deployment;             ///< What follows the waves.
    std::array<int, maxSeats> pointsGained{}; ///< By side, in this wave.
    std::array<int, maxSeats> pointsPaid{};

    /// The effect under way.
    const Ability* ability = nullptr;
    SeatSet yetToMove;
    Question question;
    Pile offered;
};

/// Sums of abilities stop at a million, so that no match can overflow them.
inline int bounded(int sum)
{
    constexpr int most = 1'000'000;
    return std::clamp(sum, -most, most);
}
inline Values bounded(Values sum)
{
    return {bounded(sum.attack), bounded(sum.defence), bounded(sum.range)};
}

} // namespace everzone::engine
