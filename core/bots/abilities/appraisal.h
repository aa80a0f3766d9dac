#pragma once

#include "core/bots/likely_values.h"
#include "core/engine/abilities/rulebook.h"
#include "core/engine/view.h"

namespace everzone::bots {

/// Rough worths, in command points to the card's or ability's own player, of what no clash can be worked out for: cards
/// in reserve, and effects that pay later. They go by the effect, never by the card.
class Appraisal {
public:
    /// `prices` are of a point of each value, and `usual` is an ordinary army here, of so many units.
    Appraisal(const engine::View& view, LikelyValues prices, LikelyValues usual, float units, bool isOpposed);

    const LikelyValues& prices() const { return m_prices; }
    float units() const { return m_units; }
    /// That this battle has a clash after the coming one.
    float chanceOfMore() const { return m_chanceOfMore; }

    /// What the card's numbers add to an army.
    float ofValues(const engine::Card& card) const;
    /// What its abilities are likely to add, before it is known with what it will be fielded.
    float ofAbilities(const engine::Card& card) const;
    /// Of having the card in that zone, outside the army.
    float ofResting(const engine::Card& card, engine::Zone zone) const;

    /// One act of the effect on one card or for one count, as long as there is a clash for it to matter to.
    float ofEffect(const engine::Ability& ability) const;
    /// Of moving one ordinary card so, to that card's player.
    float ofMoving(const engine::Transfer& transfer) const;
    float ofPayment(const engine::Ability& ability) const;

private:
    float shareIn(engine::Zone zone) const;

    const engine::View& m_view;
    LikelyValues m_prices;
    float m_units;
    float m_unitWorth;
    float m_chanceOfMore;
};

/// A unit's cost and fitness here as its own abilities will probably make them.
struct OwnTerms {
    int resources;
    bool suits;
};
OwnTerms likelyTermsOf(const engine::Card& card, const engine::View& view);

} // namespace everzone::bots
