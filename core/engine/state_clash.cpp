#include "core/engine/state.h"

#include <algorithm>

namespace everzone::engine {

Values State::effectOn(int seat) const
{
    Values effect;
    for (const int enemy : enemiesOf(seat)) {
        const Player& other = m_players[enemy];
        if (!other.supports.empty() && !other.active.empty())
            effect = effect + other.effectOnEnemies(other.supports);
    }
    return effect;
}

Army State::army(int seat) const
{
    return m_step == Step::Target && m_inBattle.has(seat) ? m_armies[seat] : formedArmy(seat);
}

Army State::formedArmy(int seat) const
{
    const Player& owner = m_players[seat];
    if (owner.active.empty())
        return {};
    const Values added = m_rules ? effectOn(seat) + abilityEffectOn(seat) : effectOn(seat);
    return owner.armyOf(owner.active, owner.supports, added, m_setup->options);
}

void State::beginClash()
{
    m_moment = 0;
    m_yetToStrike = {};
    if (m_rules)
        readClashTerms();
    for (const int seat : m_inBattle) {
        Player& player = m_players[seat];
        const Army& formed = m_armies[seat] = formedArmy(seat);
        m_yetToStrike.addIf(formed.exists(), seat);
        if (m_turn == 1)
            player.record.add(formed, m_location.resources);
        announce([&] {
            return ArmyFormed{seat, formed, player.load(), player.cardsIn(player.active | player.supports)};
        });
    }
    continueClash();
}

SeatSet State::nextStrikers() const
{
    SeatSet strikers;
    int highest = -1;
    for (const int seat : m_yetToStrike) {
        const int range = m_armies[seat].range;
        if (range > highest)
            strikers = {};
        strikers.addIf(range >= highest, seat);
        highest = std::max(highest, range);
    }
    return strikers;
}

void State::continueClash()
{
    while (!m_yetToStrike.empty() && holdsTwoSides(m_inBattle)) {
        m_strikers = nextStrikers();
        SeatSet choosing;
        for (const int seat : m_strikers) {
            m_choices[seat].target = enemiesOf(seat).first();
            choosing.addIf(enemiesOf(seat).several(), seat);
        }
        if (!choosing.empty())
            return ask(Step::Target, choosing);
        strike();
    }
    m_hasClashed = true;
    if (m_rules)
        beginWaves(AbilityState::Next::EndOfTurn);
    else
        endTurn();
}

void State::strike()
{
    ++m_moment;
    SeatSet destroyed;
    for (const int seat : m_strikers) {
        const int target = m_choices[seat].target;
        const int margin = m_armies[seat].attack - m_armies[target].defence;
        int shielded = 0;
        if (m_rules) {
            shielded = std::clamp(margin, 0, m_abilities->seats[target].shield);
            m_abilities->hit.addIf(margin >= 0, seat);
            m_abilities->withstood.addIf(margin < 0, target);
        }
        const int damage = std::max(margin, 0) - shielded;
        int& points = m_points[m_sides[target]];
        const int lost = std::min(damage, points);
        points -= m_sides[target] == m_setup->endlessSide ? 0 : lost;
        destroyed.addIf(margin >= 0, target);
        announce([&] {
            return Struck{seat,        target, m_moment, m_armies[seat], m_armies[target],
                          margin >= 0, damage, lost,     points,         shielded};
        });
    }
    m_yetToStrike -= m_strikers | destroyed;
    for (const int seat : destroyed)
        destroyArmy(seat);
    for (const int seat : destroyed) {
        if (m_points[m_sides[seat]] == 0 && m_alive.has(seat))
            eliminateSideOf(seat);
    }
}

void State::destroyArmy(int seat)
{
    Player& player = m_players[seat];
    SlotSet lost = player.faceUp();
    for (const int slot : m_rules ? lost : SlotSet()) {
        if (endures(seat, slot))
            lost.remove(slot);
        else
            noteFall(seat, player.indexes[slot]);
    }
    for (const int slot : lost)
        player.fallen.add(player.indexes[slot]);
    player.active -= lost;
    player.inactive -= lost;
    player.supports -= lost;
    m_armies[seat] = {};
    if (!lost.empty())
        announce([&] { return Fell{seat, player.cardsIn(lost)}; });
}

void State::eliminateSideOf(int seat)
{
    m_alive -= m_allies[seat];
    m_inBattle -= m_allies[seat];
    m_yetToStrike -= m_allies[seat];
    announce([&] { return Eliminated{m_sides[seat]}; });
}

} // namespace everzone::engine
