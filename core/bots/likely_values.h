#pragma once

#include "core/engine/setup.h"

namespace everzone::bots {

/// Attack, defence and range that are not known for sure.
struct LikelyValues {
    float attack;
    float defence;
    float range;

    static LikelyValues of(engine::Values values)
    {
        return {static_cast<float>(values.attack), static_cast<float>(values.defence),
                static_cast<float>(values.range)};
    }
    LikelyValues operator+(LikelyValues other) const
    {
        return {attack + other.attack, defence + other.defence, range + other.range};
    }
    LikelyValues operator-(LikelyValues other) const
    {
        return {attack - other.attack, defence - other.defence, range - other.range};
    }
    LikelyValues operator*(float factor) const { return {attack * factor, defence * factor, range * factor}; }
};

/// The bots' inner loops take so many numbers at a time, without branches, which the compiler turns into vector code.
inline constexpr int lanes = 4;

constexpr int roundedUpToLanes(int count)
{
    return (count + lanes - 1) & -lanes;
}

/// std::max gives a reference, which gets in the way of that.
constexpr float larger(float left, float right)
{
    return left > right ? left : right;
}

inline float dot(LikelyValues prices, LikelyValues values)
{
    return prices.attack * values.attack + prices.defence * values.defence + prices.range * values.range;
}

/// An enemy's values as they bear on one's own: its defence against one's attack, and the other way round.
inline LikelyValues mirrored(LikelyValues values)
{
    return {values.defence, values.attack, values.range};
}

inline LikelyValues atLeastZero(LikelyValues values)
{
    return {larger(values.attack, 0), larger(values.defence, 0), larger(values.range, 0)};
}

} // namespace everzone::bots
