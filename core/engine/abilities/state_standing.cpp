// The `always` abilities, each read at the moment that the rules give it.
#include "core/engine/abilities/ability_reader.h"

namespace everzone::engine {
namespace {

constexpr Signs unitTerms = signOf(Effect::Cost) | signOf(Effect::AnyTerrain);

} // namespace

void State::forgetLastBattle()
{
    for (const int seat : m_inBattle) {
        AbilityState::Seat& own = m_abilities->seats[seat];
        own.forTurn = own.forBattle = {};
        own.entered = own.endured = {};
        own.fired.clear();
        own.glimpsedBy = {};
        m_players[seat].repriced = {};
    }
}

void State::readTurnTerms()
{
    for (const int seat : m_inBattle) {
        m_abilities->seats[seat].forTurn = {};
        m_abilities->seats[seat].fired.clear();
    }
    if (!m_rules->mentions(unitTerms | signOf(Effect::Resources)))
        return;
    for (const int seat : m_inBattle) {
        m_resources[seat] = m_location.resources;
        m_players[seat].resetTerms(m_location.terrain);
    }

    const AbilityReader reader(*this);
    const auto apply = [&](const Source& source, const Ability& ability) {
        const int amount = ability.amount * reader.timesOf(ability, source);
        const bool isForPlayers = ability.effect == Effect::Resources;
        for (const int seat : reader.concerned(isForPlayers ? ability.who : ability.cards().who, source.seat)) {
            Player& player = m_players[seat];
            if (isForPlayers) {
                m_resources[seat] += amount;
                continue;
            }
            const SlotSet units = reader.fitting(ability.cards(), source, seat, player.all() & player.units);
            if (ability.effect == Effect::AnyTerrain) {
                player.suiting |= units;
                continue;
            }
            for (const int slot : units)
                player.costs[slot] = player.costOf(slot) + amount;
            player.repriced |= units;
        }
    };
    reader.forEachWorking(unitTerms | signOf(Effect::Resources), [&](const Source& source, const Ability& ability) {
        if (!ability.goesWithItsCard())
            apply(source, ability);
    });
    for (const int seat : m_inBattle) {
        const Player& player = m_players[seat];
        for (const int slot : player.all() & player.units) {
            reader.forEachOf({seat, player.indexes[slot]}, player.cards[slot].id, unitTerms,
                             [&](const Source& source, const Ability& ability) {
                                 if (ability.goesWithItsCard())
                                     apply(source, ability);
                             });
        }
    }
    for (const int seat : m_inBattle) {
        m_resources[seat] = std::max(bounded(m_resources[seat]), 0);
        for (const int slot : m_players[seat].repriced)
            m_players[seat].costs[slot] = std::max(bounded(m_players[seat].costs[slot]), 0);
    }
}

void State::readProtection()
{
    constexpr Signs signs = signOf(Effect::Protect) | signOf(Effect::Endure);
    if (!m_rules->mentions(signs))
        return;
    for (const int seat : m_inBattle)
        m_abilities->seats[seat].guarded = m_abilities->seats[seat].enduring = {};
    const AbilityReader reader(*this);
    reader.forEachWorking(signs, [&](const Source& source, const Ability& ability) {
        const Player& player = m_players[source.seat];
        AbilityState::Seat& own = m_abilities->seats[source.seat];
        for (const int slot : reader.fitting(ability.cards(), source, source.seat, player.faceUp()))
            (ability.effect == Effect::Protect ? own.guarded : own.enduring).include(player.indexes[slot]);
    });
}

void State::readClashTerms()
{
    m_abilities->hit = m_abilities->withstood = {};
    for (const int seat : m_inBattle) {
        AbilityState::Seat& own = m_abilities->seats[seat];
        own.shield = 0;
        own.clashing = {};
        for (const int slot : m_players[seat].working())
            own.clashing.add(m_players[seat].indexes[slot]);
    }
    const AbilityReader reader(*this);
    reader.forEachWorking(signOf(Effect::Shield), [&](const Source& source, const Ability& shield) {
        m_abilities->seats[source.seat].shield += shield.amount * reader.timesOf(shield, source);
    });
    readProtection();
}

Values State::abilityEffectOn(int seat) const
{
    if (!m_rules)
        return {};
    Values effect = m_abilities->seats[seat].forTurn + m_abilities->seats[seat].forBattle;
    const AbilityReader reader(*this);
    reader.forEachWorking(signOf(Effect::Modify), [&](const Source& source, const Ability& modify) {
        if (reader.concerned(modify.who, source.seat).has(seat))
            effect = effect + modify.values * reader.timesOf(modify, source);
    });
    return bounded(effect);
}

Bans State::readBansOn(int seat) const
{
    Bans bans;
    const AbilityReader reader(*this);
    reader.forEachWorking(signOf(Effect::Forbid), [&](const Source& source, const Ability& forbid) {
        if (reader.concerned(forbid.who, source.seat).has(seat))
            bans = {bans.surrender || forbid.bans.surrender, bans.supports || forbid.bans.supports};
    });
    return bans;
}

} // namespace everzone::engine
