#pragma once

#include "core/engine/holding.h"

namespace everzone::bots {

/// Some of a player's units with their sums, packed in one word so that adding a unit is one addition.
/// It is left unset unless made by none() or of(), since a search keeps thousands on its stack.
class Group {
public:
    static constexpr std::uint64_t everything = ~std::uint64_t{0};

    Group() = default;
    static Group none() { return Group(0); }
    static Group of(const engine::Card& unit, int slot)
    {
        return Group(field(1 << slot, 0) | field(unit.attack, attackAt) | field(1, countAt) |
                     field(unit.defence, defenceAt) | field(unit.range, rangeAt) | field(unit.resources, resourcesAt));
    }

    Group operator+(Group other) const { return Group(m_bits + other.m_bits); }
    Group withRange(int newRange) const { return Group(m_bits - field(range(), rangeAt) + field(newRange, rangeAt)); }

    unsigned slotBits() const { return low() & sumMask; }
    engine::SlotSet units() const { return engine::SlotSet::fromBits(slotBits()); }
    int count() const { return static_cast<int>(low() >> countAt); }
    int attack() const { return static_cast<int>((low() >> attackAt) & sumMask); }
    int defence() const { return static_cast<int>(high() & sumMask); }
    int range() const { return static_cast<int>((high() >> (rangeAt - defenceAt)) & sumMask); }
    std::size_t resources() const { return m_bits >> resourcesAt; }
    bool fits(int limit) const { return m_bits < field(limit + 1, resourcesAt); }
    /// Whether it holds all of these slots. No group holds `everything`.
    bool holds(std::uint64_t wanted) const { return (wanted & ~m_bits) == 0; }

private:
    // Eleven bits hold eleven slots, or eleven times 99. What is weighed is read from halves, which vectorise well.
    static constexpr unsigned sumMask = 0x7FF;
    static constexpr int attackAt = 11, countAt = 22, defenceAt = 32, rangeAt = 43, resourcesAt = 54;

    explicit Group(std::uint64_t bits) : m_bits(bits) {}
    static std::uint64_t field(int value, int at) { return static_cast<std::uint64_t>(value) << at; }
    std::uint32_t low() const { return static_cast<std::uint32_t>(m_bits); }
    std::uint32_t high() const { return static_cast<std::uint32_t>(m_bits >> defenceAt); }

    std::uint64_t m_bits; ///< The resources get ten bits: a search stops adding once they pass 99.
};

/// For the option `rangeHighest`, under which ranges don't add up.
inline Group withHighestRange(Group group, const engine::Holding& own)
{
    return group.withRange(own.armyOf(group.units(), {}, {}, {.rangeHighest = true}).range);
}

} // namespace everzone::bots
