#pragma once

#include "core/match/scene.h"

/// What a person can reach when they apply a card's text by hand.
namespace everzone {

struct ReachableCard {
    engine::DeckIndex index = 0;
    Zone zone = Zone::Hand;
    int cardId = 0; ///< A place in Match::cards.
};

/// The owner's cards that the seat to move may move, by zone. The order tells nothing of a deck's.
std::vector<ReachableCard> cardsInReach(const engine::State& state, int owner);

/// Where a card can be sent.
inline constexpr std::array destinationsByHand{engine::Zone::Hand, engine::Zone::FaceDown, engine::Zone::Inactive,
                                               engine::Zone::Retreat, engine::Zone::Fallen};

engine::Move moveByHand(const engine::State& state, int owner, const engine::Pile& cards, engine::Zone to);
/// The seat to move gives up all its side's command points.
engine::Move concession(const engine::State& state);
/// Whether that legal move takes all the points of the mover's own side.
bool isConcession(const engine::State& state, const engine::Move& move);

} // namespace everzone
