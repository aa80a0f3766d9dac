#include "core/engine/state.h"

namespace everzone::engine {

void State::beginBattle()
{
    m_location = m_setup->battles[m_battleOrder[m_battle]];
    ++m_battle;
    m_turn = 0;
    m_hasClashed = false;
    m_inBattle = m_alive;
    if (m_rules)
        forgetLastBattle();
    announce([&] { return BattleBegan{m_battle, m_location}; });
    for (const int seat : m_inBattle) {
        Player& player = m_players[seat];
        m_resources[seat] = m_location.resources;
        player.suiting = {};
        for (const int slot : player.hand)
            player.suiting.addIf(player.cards[slot].suits(m_location.terrain), slot);
        draw(seat, handSize - (player.hand & armySlots).size());
    }
    ask(Step::Mulligan, m_inBattle);
}

void State::deploy()
{
    for (const int seat : m_asked) {
        Player& player = m_players[seat];
        const SlotSet named = m_choices[seat].cards;
        player.faceDown |= named;
        player.hand -= named;
        announce([&] { return Deployed{seat, named.size(), player.cardsIn(named)}; });
    }
    beginTurn();
}

void State::beginTurn()
{
    ++m_turn;
    ++m_turnsPlayed;
    if (m_rules)
        readTurnTerms();
    announce([&] { return TurnBegan{m_turn}; });
    ask(Step::Activation, m_inBattle);
}

void State::activate()
{
    for (const int seat : m_asked) {
        Player& player = m_players[seat];
        const SlotSet named = m_choices[seat].cards;
        show(seat, named & player.faceDown);
        player.faceDown -= named;
        player.inactive = (player.active | player.inactive | named) - (named & player.suiting);
        player.active = named & player.suiting;
        announce([&] { return Activated{seat, player.cardsIn(player.active), player.cardsIn(named - player.active)}; });
    }
    askWhoIsOverTheLimit();
}

void State::askWhoIsOverTheLimit()
{
    SeatSet overTheLimit;
    for (const int seat : m_inBattle)
        overTheLimit.addIf(!m_players[seat].active.empty() && m_players[seat].load() > m_resources[seat], seat);
    if (overTheLimit.empty())
        ask(Step::Support, m_inBattle);
    else
        ask(Step::Deactivation, overTheLimit);
}

void State::deactivate()
{
    for (const int seat : m_asked) {
        Player& player = m_players[seat];
        const SlotSet named = m_choices[seat].cards;
        player.active -= named;
        player.inactive |= named;
        announce([&] { return Deactivated{seat, player.cardsIn(named)}; });
    }
    ask(Step::Support, m_inBattle);
}

void State::playSupports()
{
    for (const int seat : m_asked) {
        const SlotSet named = m_choices[seat].cards;
        if (named.empty())
            continue;
        Player& player = m_players[seat];
        show(seat, named);
        player.hand -= named;
        player.faceDown -= named;
        player.supports |= named;
        announce([&] { return SupportPlayed{seat, player.cards[named.first()]}; });
    }
    if (m_rules)
        beginWaves(AbilityState::Next::Clash);
    else
        beginClash();
}

void State::endTurn()
{
    if (!hasRivalsLeft())
        endMatch(true);
    else if (m_turn < m_location.turns && holdsTwoSides(m_inBattle))
        ask(Step::Surrender, m_inBattle);
    else
        endBattle();
}

void State::surrender()
{
    for (const int seat : m_asked) {
        if (m_choices[seat].action == Action::Surrender) {
            announce([&] { return Surrendered{seat}; });
            retreat(seat);
        }
    }
    if (holdsTwoSides(m_inBattle))
        beginTurn();
    else
        endBattle();
}

void State::endBattle()
{
    for (const int seat : m_inBattle)
        retreat(seat);
    if (m_battle == m_lastBattle)
        endMatch(false);
    else
        beginBattle();
}

void State::endMatch(bool byElimination)
{
    ask(Step::Over, {});
    announce([&] { return MatchEnded{winner(), byElimination}; });
}

} // namespace everzone::engine
