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
    if (m_step == Step::Target && m_inBattle.has(seat))
        return m_armies[seat];
    const Player& owner = m_players[seat];
    return owner.active.empty() ? Army() : owner.armyOf(owner.active, owner.supports, effectOn(seat), m_setup->options);
}

void State::beginClash()
{
    m_moment = 0;
    m_yetToStrike = {};
    for (const int seat : m_inBattle) {
        Player& player = m_players[seat];
        const Army& formed = m_armies[seat] = army(seat);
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
    if (!hasRivalsLeft())
        endMatch(true);
    else if (m_turn < m_location.turns && holdsTwoSides(m_inBattle))
        ask(Step::Surrender, m_inBattle);
    else
        endBattle();
}

void State::strike()
{
    ++m_moment;
    SeatSet destroyed;
    for (const int seat : m_strikers) {
        const int target = m_choices[seat].target;
        const int margin = m_armies[seat].attack - m_armies[target].defence;
        int& points = m_points[m_sides[target]];
        const int lost = std::clamp(margin, 0, points);
        points -= lost;
        destroyed.addIf(margin >= 0, target);
        announce([&] {
            return Struck{seat, target, m_moment, m_armies[seat], m_armies[target], margin >= 0, std::max(margin, 0),
                          lost, points};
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
    const SlotSet lost = player.faceUp();
    for (const int slot : lost)
        player.fallen.add(player.indexes[slot]);
    player.active = player.inactive = player.supports = {};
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
