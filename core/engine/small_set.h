#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>

namespace everzone::engine {

/// A set of numbers from 0 to 31. It iterates in rising order.
class SmallSet {
public:
    class Iterator {
    public:
        constexpr explicit Iterator(unsigned rest) : m_rest(rest) {}
        constexpr int operator*() const { return std::countr_zero(m_rest); }
        constexpr void operator++() { m_rest &= m_rest - 1; }
        constexpr bool operator==(const Iterator&) const = default;

    private:
        unsigned m_rest;
    };

    constexpr SmallSet() = default;
    static constexpr SmallSet fromBits(unsigned bits)
    {
        SmallSet set;
        set.m_bits = bits;
        return set;
    }
    static constexpr SmallSet of(int member) { return fromBits(1U << member); }
    static constexpr SmallSet of(std::initializer_list<int> members)
    {
        SmallSet set;
        for (const int member : members)
            set.add(member);
        return set;
    }
    /// 0 to count - 1.
    static constexpr SmallSet below(int count) { return fromBits((1U << count) - 1); }

    constexpr unsigned bits() const { return m_bits; }
    constexpr bool empty() const { return m_bits == 0; }
    constexpr bool several() const { return (m_bits & (m_bits - 1)) != 0; }
    constexpr bool has(int member) const { return ((m_bits >> member) & 1U) != 0; }
    constexpr bool within(SmallSet other) const { return (*this - other).empty(); }
    /// The lowest member of a set that is not empty.
    constexpr int first() const { return *begin(); }
    constexpr int size() const
    {
        // std::popcount is a library call unless the build assumes a recent processor.
        unsigned sums = m_bits - ((m_bits >> 1) & 0x55555555U);
        sums = (sums & 0x33333333U) + ((sums >> 2) & 0x33333333U);
        return static_cast<int>((((sums + (sums >> 4)) & 0x0F0F0F0FU) * 0x01010101U) >> 24);
    }

    constexpr void add(int member) { *this |= of(member); }
    /// Adds without a branch, for conditions that a processor cannot predict.
    constexpr void addIf(bool condition, int member) { *this |= fromBits(static_cast<unsigned>(condition) << member); }
    constexpr void remove(int member) { *this -= of(member); }
    constexpr int takeFirst()
    {
        const int member = first();
        m_bits &= m_bits - 1;
        return member;
    }
    constexpr void toggle(int member) { *this = fromBits(bits() ^ of(member).bits()); }

    constexpr SmallSet operator|(SmallSet other) const { return fromBits(bits() | other.bits()); }
    constexpr SmallSet operator&(SmallSet other) const { return fromBits(bits() & other.bits()); }
    constexpr SmallSet operator-(SmallSet other) const { return fromBits(bits() & ~other.bits()); }
    constexpr SmallSet& operator|=(SmallSet other) { return *this = *this | other; }
    constexpr SmallSet& operator&=(SmallSet other) { return *this = *this & other; }
    constexpr SmallSet& operator-=(SmallSet other) { return *this = *this - other; }
    constexpr bool operator==(const SmallSet&) const = default;

    constexpr Iterator begin() const { return Iterator(m_bits); }
    static constexpr Iterator end() { return Iterator(0); }

private:
    std::uint32_t m_bits = 0;
};

/// Some of one player's cards in this battle; see Holding.
using SlotSet = SmallSet;
using SeatSet = SmallSet;

} // namespace everzone::engine
