#pragma once

#include "core/bots/likely_values.h"

namespace everzone::bots {

/// The card's numbers as they serve its own army. For an `enemy` support, taking a point off the enemy's defence is as
/// good as a point of attack.
inline LikelyValues ownValuesOf(const engine::Card& card)
{
    return card.role == engine::Role::EnemySupport ? LikelyValues::of({-card.defence, -card.attack, -card.range})
                                                   : LikelyValues::of({card.attack, card.defence, card.range});
}

/// How many times over they count in an army of so many units.
inline float timesIn(float units, const engine::Card& card)
{
    return card.role == engine::Role::EachSupport ? units : 1;
}

} // namespace everzone::bots
