#include "core/bots/abilities/appraisal.h"

#include "core/bots/own_values.h"
#include "core/bots/tuning.h"

namespace everzone::bots {
namespace {

using engine::Ability;
using engine::Effect;
using engine::When;
using engine::Who;
using engine::Zone;

float signFor(Who who)
{
    return who == Who::Own ? 1 : -1;
}

float chanceOf(When when)
{
    switch (when) {
    case When::Hits:
    case When::Falls:
        return tuning::chanceOfHit;
    case When::Withstands:
    case When::OtherFalls:
        return tuning::chanceOfMiss;
    default:
        return 1;
    }
}

float chanceOfAnotherClash(const engine::View& view, bool isOpposed)
{
    if (std::max(view.turn(), 1) >= view.location().turns)
        return 0;
    return isOpposed ? tuning::chanceOfAnotherClash : tuning::chanceOfAnotherClashUnopposed;
}

bool suitsTheBattle(const Ability& ability, const engine::View& view)
{
    return (ability.terrains & view.location().terrain) != 0 && ability.turn.least <= view.location().turns &&
           ability.points.has(view.commandPoints(view.sideOf(view.seat())));
}

} // namespace

Appraisal::Appraisal(const engine::View& view, LikelyValues prices, LikelyValues usual, float units, bool isOpposed)
    : m_view(view),
      m_prices(prices),
      m_units(larger(units, 1)),
      m_unitWorth(dot(prices, usual) / m_units),
      m_chanceOfMore(chanceOfAnotherClash(view, isOpposed))
{
}

float Appraisal::ofValues(const engine::Card& card) const
{
    return dot(m_prices, ownValuesOf(card)) * timesIn(m_units, card);
}

float Appraisal::ofAbilities(const engine::Card& card) const
{
    float worth = 0;
    for (const Ability& ability : m_view.traitsOf(card.id).abilities) {
        if (!suitsTheBattle(ability, m_view) || ability.goesWithItsCard())
            continue;
        const float chance = chanceOf(ability.when);
        const bool isForLater = chance < 1 && ability.effect != Effect::Points;
        float once = ofEffect(ability) * (ability.per ? tuning::usualCount : 1) * (isForLater ? m_chanceOfMore : 1);
        if (ability.effect == Effect::Move && ability.cards().who == Who::Enemy &&
            (ability.cards().isNarrow() || (ability.cards().zones & bitOf(Zone::Active)) == 0))
            once *= tuning::chanceOfTarget;
        if (ability.may)
            once = larger(once - ofPayment(ability), 0);
        worth += once * chance * (ability.counted.empty() && ability.turn.has(1) ? 1 : tuning::chanceOfCondition);
    }
    return worth;
}

float Appraisal::shareIn(Zone zone) const
{
    const bool isDeployed = m_view.turn() > 0;
    switch (zone) {
    case Zone::Active:
    case Zone::Supports:
        return 1;
    case Zone::FaceDown:
    case Zone::Inactive:
        return tuning::reserveShare * (isDeployed ? m_chanceOfMore : 1) + tuning::pileShare;
    case Zone::Hand:
        return (isDeployed ? tuning::handShare * m_chanceOfMore : tuning::reserveShare) + tuning::pileShare;
    case Zone::Deck:
    case Zone::Retreat:
        return tuning::pileShare;
    case Zone::Fallen:
        break;
    }
    return 0;
}

float Appraisal::ofResting(const engine::Card& card, Zone zone) const
{
    const auto [resources, suits] = likelyTermsOf(card, m_view);
    const bool canBeUsed = suits && resources <= m_view.location().resources;
    // Once the cards are deployed, only a support can come from hand.
    if (zone == Zone::Hand && m_view.turn() > 0)
        zone = card.isUnit() ? Zone::Retreat : Zone::FaceDown;
    const float share = zone == Zone::Fallen || canBeUsed ? shareIn(zone) : tuning::pileShare;
    return share * larger(ofValues(card) + ofAbilities(card), 0);
}

float Appraisal::ofMoving(const engine::Transfer& transfer) const
{
    // Of several zones, the first is the one that matters most.
    const auto from = static_cast<Zone>(std::countr_zero(transfer.cards.zones));
    return (shareIn(transfer.to) - shareIn(from)) * m_unitWorth;
}

float Appraisal::ofPayment(const Ability& ability) const
{
    if (!ability.cardsToPay)
        return static_cast<float>(ability.pointsToPay);
    return -ofMoving(*ability.cardsToPay) * tuning::worstCardShare * static_cast<float>(ability.cardsToPay->count);
}

float Appraisal::ofEffect(const Ability& ability) const
{
    const auto amount = static_cast<float>(ability.amount);
    const float perResource = m_unitWorth * m_units / static_cast<float>(m_view.location().resources + 1);
    const float forCards = signFor(ability.cards().who);
    switch (ability.effect) {
    case Effect::Modify: {
        const LikelyValues values = LikelyValues::of(ability.values);
        return ability.who == Who::Own ? dot(m_prices, values) : -dot(m_prices, mirrored(values));
    }
    case Effect::Shield:
        return amount * tuning::chanceOfHit;
    case Effect::Resources:
        return signFor(ability.who) * amount * perResource * m_chanceOfMore;
    case Effect::Cost:
        return -forCards * amount * tuning::usualCount * perResource * m_chanceOfMore;
    case Effect::Points:
        return signFor(ability.who) * amount;
    case Effect::Draw:
        return signFor(ability.who) * amount * (shareIn(Zone::Hand) - tuning::pileShare) * m_unitWorth;
    case Effect::Move:
        return forCards * ofMoving(ability.transfer);
    case Effect::Endure:
        return tuning::chanceOfHit * m_chanceOfMore * m_unitWorth;
    case Effect::AnyTerrain:
    case Effect::Protect:
        return forCards * tuning::smallFavour;
    case Effect::Forbid:
        return -signFor(ability.who) * tuning::smallFavour;
    case Effect::Silence:
    case Effect::Look:
        break;
    }
    return -forCards * tuning::smallFavour;
}

OwnTerms likelyTermsOf(const engine::Card& card, const engine::View& view)
{
    OwnTerms terms{card.resources, card.suits(view.location().terrain)};
    const engine::Traits& traits = view.traitsOf(card.id);
    if (!card.isUnit() || (traits.signs & (signOf(Effect::Cost) | signOf(Effect::AnyTerrain))) == 0)
        return terms;
    for (const Ability& ability : traits.abilities) {
        if (!ability.goesWithItsCard() || !suitsTheBattle(ability, view) || !ability.counted.empty() || ability.per)
            continue;
        terms.suits = terms.suits || ability.effect == Effect::AnyTerrain;
        terms.resources += ability.amount;
    }
    terms.resources = std::clamp(terms.resources, 0, engine::maxResources + 1);
    return terms;
}

} // namespace everzone::bots
