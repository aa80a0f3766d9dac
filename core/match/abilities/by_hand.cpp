#include "core/match/abilities/by_hand.h"

#include <algorithm>

namespace everzone {

std::vector<ReachableCard> cardsInReach(const engine::State& state, int owner)
{
    const std::vector<engine::Card>& deck = state.setup().players[owner].deck;
    std::vector<ReachableCard> cards;
    for (size_t at = 0; at < deck.size(); ++at) {
        const auto index = static_cast<engine::DeckIndex>(at);
        const engine::Zone zone = state.player(owner).placeOf(index).zone;
        if (owner == state.seatToMove() || engine::isOpen(zone))
            cards.push_back({index, zoneOf(zone), deck[at].id});
    }
    std::ranges::sort(cards, {},
                      [](const ReachableCard& card) { return std::tuple(card.zone, card.cardId, card.index); });
    return cards;
}

engine::Move moveByHand(const engine::State& state, int owner, const engine::Pile& cards, engine::Zone to)
{
    return {state.seatToMove(), engine::Action::MoveByHand, {}, owner, cards, {.to = to}};
}

engine::Move concession(const engine::State& state)
{
    const int seat = state.seatToMove();
    const auto all = static_cast<std::int16_t>(-state.commandPoints(state.sideOf(seat)));
    return {seat, engine::Action::PointsByHand, {}, seat, {}, {.amount = all}};
}

bool isConcession(const engine::State& state, const engine::Move& move)
{
    const int side = state.sideOf(move.seat);
    return move.action == engine::Action::PointsByHand && state.sideOf(move.target) == side &&
           state.commandPoints(side) + move.byHand.amount <= 0;
}

} // namespace everzone
