#pragma once

#include "core/engine/setup.h"

#include <array>
#include <bit>
#include <span>

namespace everzone::bots {

/// Attack, defence and range that are not known for sure.
struct Estimate {
    float attack = 0;
    float defence = 0;
    float range = 0;

    static Estimate of(engine::Values values)
    {
        return {static_cast<float>(values.attack), static_cast<float>(values.defence),
                static_cast<float>(values.range)};
    }
    Estimate operator+(Estimate other) const
    {
        return {attack + other.attack, defence + other.defence, range + other.range};
    }
    Estimate operator-(Estimate other) const { return *this + other * -1; }
    bool operator==(const Estimate&) const = default;
    Estimate operator*(float factor) const { return {attack * factor, defence * factor, range * factor}; }
};

/// A deck list in a few averages.
class DeckProfile {
public:
    explicit DeckProfile(std::span<const engine::Card> deck);

    /// The army that an ordinary hand of this deck fields there.
    Estimate usualArmy(const engine::Location& location, engine::Options options) const;

private:
    /// Of the units that can fight on one terrain.
    struct Means {
        Estimate unit;
        float resources = 0;
        float inHand = 0;
    };

    std::array<Means, 3> m_byTerrain{};
};

} // namespace everzone::bots
