#include "core/engine/view.h"

#include <algorithm>

namespace everzone::engine {
namespace {

std::vector<Card> cardsOf(const Pile& pile, const std::vector<Card>& deck)
{
    std::vector<Card> cards;
    cards.reserve(static_cast<std::size_t>(pile.size()));
    pile.forEach([&](DeckIndex index) { cards.push_back(deck[index]); });
    std::ranges::sort(cards, {}, &Card::id);
    return cards;
}

/// The active units and the supports in play after the move.
std::pair<SlotSet, SlotSet> armyCardsAfter(const Holding& own, const Move& move)
{
    switch (move.action) {
    case Action::Activate:
        return {move.cards & own.fighters(), own.supports};
    case Action::Deactivate:
        return {own.active - move.cards, own.supports};
    case Action::Support:
        return {own.active, own.supports | ((move.cards & own.all()) - own.units)};
    default:
        return {own.active, own.supports};
    }
}

} // namespace

std::vector<Card> View::ownRetreatPile() const
{
    return cardsOf(player(m_seat).retreat, ownDeckList());
}

std::vector<Card> View::fallen(int seat) const
{
    return cardsOf(player(seat).fallen, m_state->setup().players[seat].deck);
}

std::vector<Sighting> View::seen(int seat) const
{
    const std::vector<Card>& deck = m_state->setup().players[seat].deck;
    std::vector<Sighting> sightings;
    for (std::size_t index = 0; index < deck.size(); ++index) {
        const int times = player(seat).timesShown[index];
        if (times == 0)
            continue;
        const auto place = std::ranges::lower_bound(sightings, deck[index].id, {},
                                                    [](const Sighting& sighting) { return sighting.card.id; });
        if (place != sightings.end() && place->card == deck[index])
            place->times += times;
        else
            sightings.insert(place, {deck[index], times});
    }
    return sightings;
}

Values View::firedEffectOn(int seat) const
{
    if (!hasRulebook())
        return {};
    const AbilityState::Seat& affected = m_state->abilityState().seats[seat];
    return step() == Step::Surrender ? affected.forBattle : affected.forBattle + affected.forTurn;
}

Cards View::glimpsed(int seat) const
{
    if (!m_state->rulebook() || !inBattle().has(seat))
        return {};
    const AbilityState::Seat& watched = m_state->abilityState().seats[seat];
    return watched.glimpsedBy.has(m_seat) ? watched.glimpsed : Cards();
}

std::optional<Question> View::question() const
{
    return m_state->isAsking() ? std::optional(m_state->abilityState().question) : std::nullopt;
}

Pile View::offered() const
{
    return step() == Step::Choice && seatToMove() == m_seat ? m_state->abilityState().offered : Pile();
}

Offer View::offer(DeckIndex index) const
{
    if (!offered().has(index))
        return {};
    const int owner = m_state->abilityState().question.owner;
    return {index, m_state->setup().players[owner].deck[index], player(owner).placeOf(index)};
}

SlotSet View::choosable() const
{
    const Holding& holding = own();
    switch (step()) {
    case Step::Deployment:
        return holding.hand;
    case Step::Activation:
        return holding.table() & holding.units;
    case Step::Deactivation:
        return holding.active;
    case Step::Support:
        return bansOn(m_seat).supports ? SlotSet() : holding.supportsWithin(room());
    default:
        return {};
    }
}

std::optional<Move> View::onlyMove() const
{
    if (seatToMove() != m_seat)
        return std::nullopt;
    const auto onlyIf = [&](bool forced, Action action, SlotSet cards = {}) {
        return forced ? std::optional(Move{m_seat, action, cards}) : std::nullopt;
    };
    switch (step()) {
    case Step::Mulligan:
        return onlyIf(!canMulligan(), Action::Keep);
    case Step::Deployment:
        return onlyIf(choosable().empty(), Action::Deploy);
    case Step::Activation:
        return onlyIf(choosable().empty(), Action::Activate);
    case Step::Deactivation:
        for (const int slot : own().active) {
            if (check({m_seat, Action::Deactivate, own().active - SlotSet::of(slot)}) == Refusal::None)
                return std::nullopt;
        }
        return onlyIf(true, Action::Deactivate, own().active);
    case Step::Support:
        return onlyIf(choosable().empty(), Action::Support);
    case Step::Surrender:
        return onlyIf(bansOn(m_seat).surrender, Action::Stay);
    case Step::Consent:
        return onlyIf(check({m_seat, Action::Accept}) != Refusal::None, Action::Decline);
    default:
        return std::nullopt;
    }
}

Refusal View::check(const Move& move) const
{
    return move.seat == m_seat ? m_state->check(move) : Refusal::WrongSeat;
}

Army View::armyAfter(const Move& move) const
{
    const auto [fighting, supporting] = armyCardsAfter(own(), move);
    if (!m_state->rulebook())
        return own().armyOf(fighting, supporting, effectOn(m_seat), options());
    State after = *m_state;
    Player& own = after.m_players[m_seat];
    const SlotSet named = move.action == Action::Activate ? move.cards & own.table() & own.units : SlotSet();
    own.inactive = (own.active | own.inactive | named) - fighting;
    own.active = fighting;
    own.supports = supporting;
    own.hand -= supporting;
    own.faceDown -= own.faceUp();
    return after.formedArmy(m_seat);
}

int View::loadAfter(const Move& move) const
{
    const auto [fighting, supporting] = armyCardsAfter(own(), move);
    return own().resourcesOf(fighting | supporting);
}

} // namespace everzone::engine
