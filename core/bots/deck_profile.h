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
    Estimate operator*(float factor) const { return {attack * factor, defence * factor, range * factor}; }
};

/// How much of a location's resources a card can put to use. A free card counts as a cheap one.
inline int coverOf(const engine::Card& card)
{
    return card.resources > 0 ? card.resources : 1;
}

/// A deck list in a few averages.
class DeckProfile {
public:
    explicit DeckProfile(std::span<const engine::Card> deck);

    /// The mean coverOf() of a drawn card, counting only units that can fight on this terrain.
    float coverPerCard(engine::TerrainBits terrain) const { return m_coverPerCard[std::countr_zero(terrain)]; }
    /// The army that an ordinary hand of this deck fields.
    Estimate usualArmy(int resources, engine::Options options) const;

private:
    std::array<float, 3> m_coverPerCard{};
    Estimate m_meanUnit;
    float m_meanResources = 0;
};

} // namespace everzone::bots
