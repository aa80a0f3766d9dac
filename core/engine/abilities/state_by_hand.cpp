// Moves by which a player applies text that no ability can say. They fire no ability.
#include "core/engine/abilities/rulebook.h"
#include "core/engine/state.h"

namespace everzone::engine {
namespace {

bool isWithinBounds(const ByHand& change)
{
    constexpr Span bounds{-99, 99};
    return bounds.has(change.amount) && bounds.has(change.attack) && bounds.has(change.defence) &&
           bounds.has(change.range);
}

} // namespace

Refusal State::checkByHand(const Move& move) const
{
    if (m_step == Step::Target || isAsking())
        return Refusal::NotByHandNow;
    if (move.target < 0 || move.target >= m_seatCount || !m_inBattle.has(move.target))
        return Refusal::NotInBattle;
    if (!isWithinBounds(move.byHand) || (move.action == Action::DrawByHand && move.byHand.amount < 0))
        return Refusal::AmountOutOfBounds;
    if (move.action != Action::MoveByHand)
        return Refusal::None;

    const Zone to = move.byHand.to;
    if (to == Zone::Active || to == Zone::Supports || to == Zone::Deck)
        return Refusal::CannotGoThere;
    const Player& owner = m_players[move.target];
    const std::vector<Card>& deck = m_setup->players[move.target].deck;
    bool inReach = !move.picks.empty();
    bool fits = true;
    int room = owner.room();
    move.picks.forEach([&](DeckIndex index) {
        const Place from = index < deck.size() ? owner.placeOf(index) : Place();
        inReach = inReach && index < deck.size() && (move.target == move.seat || isOpen(from.zone));
        if (!inReach)
            return;
        fits = fits && from.zone != to && (to != Zone::Inactive || deck[index].isUnit());
        room -= !from.hasSlot() && to != Zone::Retreat && to != Zone::Fallen && deck[index].role != Role::Leader;
    });
    if (!inReach)
        return Refusal::NotOffered;
    if (!fits)
        return Refusal::CannotGoThere;
    return room < 0 ? Refusal::NoRoom : Refusal::None;
}

void State::playByHand(const Move& move)
{
    if (!m_rules) {
        m_rules = &Rulebook::blank;
        m_abilities.emplace();
    }
    announce([&] { return MadeByHand{move.seat, move.action}; });
    const ByHand& change = move.byHand;
    Player& player = m_players[move.target];
    if (move.action == Action::MoveByHand) {
        move.picks.forEach([&](DeckIndex index) { moveCard(move.target, index, player.placeOf(index), change.to); });
    } else if (move.action == Action::DrawByHand) {
        draw(move.target, std::min<int>(change.amount, player.room()));
    } else if (move.action == Action::ModifyByHand) {
        modify(move.target, {change.attack, change.defence, change.range}, change.until);
    } else {
        changePoints(m_sides[move.target], change.amount);
        eliminateSpentSides();
    }

    m_waiting &= m_inBattle;
    // Secret choices that were already made may name cards that have gone, so the step begins again.
    if (!holdsTwoSides(m_inBattle))
        endTurn();
    else if (m_step == Step::Deactivation)
        askWhoIsOverTheLimit();
    else if (m_step != Step::Mulligan)
        ask(m_step, m_inBattle);
    else if (m_waiting.empty())
        finishStep();
}

} // namespace everzone::engine
