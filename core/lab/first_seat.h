#pragma once

#include "core/bots/abilities/appraisal.h"

namespace everzone::lab {

/// The event, if it is of that type and concerns the first seat, where the deck under test sits; otherwise null.
template <typename Type>
const Type* ofFirstSeat(const engine::Event& event)
{
    const auto* typed = std::get_if<Type>(&event);
    return typed && typed->seat == 0 ? typed : nullptr;
}

/// Whether the card suits the terrain, and the location gives the resources that it takes.
inline bool isUsable(const engine::Card& card, const engine::Location& location)
{
    return card.suits(location.terrain) && card.resources <= location.resources;
}

/// The same for the first seat in this battle, with what the card's own abilities do to its terrains and cost.
inline bool isUsable(const engine::Card& card, const engine::State& state)
{
    if (!state.rulebook())
        return isUsable(card, state.location());
    const auto [resources, suits] = bots::likelyTermsOf(card, engine::View(state, 0));
    return suits && resources <= state.location().resources;
}

} // namespace everzone::lab
