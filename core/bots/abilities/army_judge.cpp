#include "core/bots/abilities/army_judge.h"

#include "core/bots/own_values.h"
#include "core/bots/tuning.h"

namespace everzone::bots {
namespace {

using engine::Ability;
using engine::Effect;
using engine::Prospect;
using engine::SlotSet;
using engine::When;
using engine::Who;
using Moment = Prospect::Moment;

/// In the order of Moment.
constexpr std::array stakeAt{&Stakes::certain, &Stakes::ifWeHit, &Stakes::ifTheyHit, &Stakes::ifWeMiss,
                             &Stakes::ifTheyMiss};

bool takesFromAnArmy(const Ability& ability)
{
    constexpr engine::ZoneBits army = bitOf(engine::Zone::Active) | bitOf(engine::Zone::Supports);
    return ability.effect == Effect::Move && (ability.cards().zones & army) != 0;
}

} // namespace

ArmyJudge::ArmyJudge(const engine::View& view, const Outlook& outlook, const Prospect& prospect)
    : m_view(view),
      m_outlook(outlook),
      m_prospect(prospect),
      m_inForce(view.effectOn(view.seat()) + view.firedEffectOn(view.seat()))
{
    if (prospect.terms().empty())
        return;
    const Appraisal appraisal = outlook.appraisalFor(view);
    const bool enemyIsInSight = view.activeCount(view.enemies().first()) > 0;
    for (const Prospect::Term& term : prospect.terms()) {
        const Ability& ability = *term.ability;
        const bool standsOnEnemies = ability.when == When::Always && ability.effect == Effect::Modify &&
                                     (term.seat == view.seat()) == (ability.who == Who::Enemy);
        // The army that the outlook sees has these in it already.
        if (standsOnEnemies && enemyIsInSight) {
            if (term.seat != view.seat())
                continue;
            m_onEnemies = m_onEnemies - LikelyValues::of(ability.values * prospect.timesOf(term, view.own().working()));
        }
        (term.carrier == 0 ? m_commonGains : m_gainsOfSlots[std::countr_zero(term.carrier)]) |= std::uint64_t{1}
                                                                                                << m_gainCount;
        Gain& gain = m_gains[m_gainCount++] = gainOf(term, appraisal);
        if (ability.may)
            weighTheOption(gain, appraisal);
        const float worth = dot(appraisal.prices(), gain.own - mirrored(gain.onEnemies)) + gain.amount;
        m_mayPreferFewer = m_mayPreferFewer || (worth < 0 && (term.carrier | term.per.plus) != 0) ||
                           (worth > 0 && prospect.canShrink(term));
    }
}

ArmyJudge::Gain ArmyJudge::gainOf(const Prospect::Term& term, const Appraisal& appraisal) const
{
    const Ability& ability = *term.ability;
    const bool isOwn = term.seat == m_view.seat();
    const float sign = isOwn ? 1 : -1;
    const bool isOnUs = isOwn == (ability.who == Who::Own);
    Gain gain{&term, {}, {}, stakeAt[static_cast<std::size_t>(term.moment)], 0};
    if (term.moment != Moment::BeforeClash) {
        const float later = ability.effect == Effect::Modify || takesFromAnArmy(ability) ? appraisal.chanceOfMore() : 1;
        gain.amount = sign * later * appraisal.ofEffect(ability);
    } else if (ability.effect == Effect::Modify) {
        (isOnUs ? gain.own : gain.onEnemies) = LikelyValues::of(ability.values);
    } else if (ability.effect == Effect::Shield) {
        gain.stake = isOwn ? &Stakes::ownShield : &Stakes::enemyShield;
        gain.amount = sign * static_cast<float>(ability.amount);
    } else if (ability.effect == Effect::Points) {
        gain.stake = isOnUs ? &Stakes::ownPoints : &Stakes::takenPoints;
        gain.amount = static_cast<float>(isOnUs ? ability.amount : -ability.amount);
    } else if (takesFromAnArmy(ability)) {
        addRemoval(gain, appraisal);
        return gain;
    } else {
        gain.amount = sign * appraisal.ofEffect(ability);
    }
    if (ability.effect == Effect::Move)
        gain.amount *= static_cast<float>(m_prospect.supplyFor(term, ability.transfer));
    return gain;
}

void ArmyJudge::addRemoval(Gain& gain, const Appraisal& appraisal) const
{
    const Prospect::Term& term = *gain.term;
    const engine::Transfer& transfer = term.ability->transfer;
    const bool isOnUs = (term.seat == m_view.seat()) == (transfer.cards.who == Who::Own);
    const int owner = isOnUs ? m_view.seat() : term.seat == m_view.seat() ? m_view.enemies().first() : term.seat;
    LikelyValues& values = isOnUs ? gain.own : gain.onEnemies;
    SlotSet reach = m_prospect.reachOf(term, owner);
    if (reach.empty() && !isOnUs && m_view.activeCount(owner) == 0) {
        const float units = std::min(static_cast<float>(m_prospect.supplyFor(term, transfer)), appraisal.units());
        values = m_outlook.usualArmy() * (-units / appraisal.units());
        return;
    }
    // Whoever chooses takes the best card of an enemy's, and the worst of their own.
    const auto rank = [&](int slot) {
        const engine::Card& card = m_prospect.cardAt(owner, slot);
        if (transfer.pick == engine::Pick::Choice)
            return appraisal.ofValues(card) * (transfer.cards.who == Who::Enemy ? 1.0F : -1.0F);
        return static_cast<float>(valueOf(card, transfer.pickBy) * (transfer.pick == engine::Pick::Highest ? 1 : -1));
    };
    for (int left = transfer.count == engine::allCards ? engine::maxSlots : transfer.count; left > 0 && !reach.empty();
         --left) {
        float topRank = rank(reach.first());
        int taken = reach.first();
        for (const int slot : reach) {
            // Ties go by the card, since an enemy's slots tell the order in which it drew.
            const float slotRank = rank(slot);
            if (slotRank > topRank ||
                (slotRank == topRank && m_prospect.cardAt(owner, slot).id < m_prospect.cardAt(owner, taken).id))
                std::tie(topRank, taken) = std::pair(slotRank, slot);
        }
        reach.remove(taken);
        const engine::Card& card = m_prospect.cardAt(owner, taken);
        values = values - ownValuesOf(card) * timesIn(appraisal.units(), card);
    }
}

void ArmyJudge::weighTheOption(Gain& gain, const Appraisal& appraisal) const
{
    const Prospect::Term& term = *gain.term;
    const Ability& ability = *term.ability;
    const float sign = term.seat == m_view.seat() ? 1 : -1;
    const float worth = sign * (dot(appraisal.prices(), gain.own - mirrored(gain.onEnemies)) + gain.amount);
    const float payment = appraisal.ofPayment(ability);
    const bool canPay = ability.cardsToPay
                            ? m_prospect.supplyFor(term, *ability.cardsToPay) == ability.cardsToPay->count
                            : m_view.commandPoints(m_view.sideOf(term.seat)) > ability.pointsToPay;
    if (canPay && worth > payment)
        gain.amount -= sign * payment;
    else
        gain = {&term, {}, {}, gain.stake, 0};
}

float ArmyJudge::worthOf(const engine::Army& units, SlotSet cards) const
{
    const engine::Holding& own = m_view.own();
    const engine::Options options = m_view.options();
    engine::Values modifiers = m_inForce;
    engine::Values onEnemies;
    for (const int slot : cards - own.units) {
        modifiers = modifiers + own.cards[slot].effectOnOwnArmy(units.units, options);
        onEnemies = onEnemies + own.cards[slot].effectOnEnemies();
    }
    LikelyValues army = LikelyValues::of(units + modifiers);
    Stakes stakes{LikelyValues::of(onEnemies) + m_onEnemies, cards.has(engine::leaderSlot)};
    std::uint64_t gains = m_commonGains;
    for (const int slot : cards)
        gains |= m_gainsOfSlots[slot];
    for (; gains != 0; gains &= gains - 1) {
        const Gain& gain = m_gains[std::countr_zero(gains)];
        const auto factor = static_cast<float>(m_prospect.timesOf(*gain.term, cards));
        army = army + gain.own * factor;
        stakes.onEnemies = stakes.onEnemies + gain.onEnemies * factor;
        stakes.*gain.stake += gain.amount * factor;
    }
    return m_outlook.worthOf(atLeastZero(army), stakes);
}

} // namespace everzone::bots
