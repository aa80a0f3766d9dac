#pragma once

#include "core/engine/setup.h"

#include <algorithm>

/// An army's arithmetic. Whoever needs an army's values builds them with these, or with Holding::armyOf().
namespace everzone::engine {

/// A player with no active unit has no army, and all three values are 0.
struct Army : Values {
    int units = 0;

    bool exists() const { return units > 0; }
    bool operator==(const Army&) const = default;
};

/// Units come first: what supports add depends on their number.
inline Army withUnit(const Army& army, const Card& unit, Options options)
{
    const int range = options.rangeHighest ? std::max<int>(army.range, unit.range) : army.range + unit.range;
    return {{army.attack + unit.attack, army.defence + unit.defence, range}, army.units + 1};
}

/// The finished army, given its units and the sum of all that supports and abilities add.
inline Army withModifiers(const Army& units, Values modifiers)
{
    if (!units.exists())
        return {};
    const Values total = units + modifiers;
    return {{std::max(total.attack, 0), std::max(total.defence, 0), std::max(total.range, 0)}, units.units};
}

} // namespace everzone::engine
