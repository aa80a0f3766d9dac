#pragma once

#include "core/bots/abilities/appraisal.h"

namespace everzone::lab {

/// The event, if it is of that type and concerns that seat; otherwise null.
template <typename Type>
const Type* ofSeat(const engine::Event& event, int seat)
{
    const auto* typed = std::get_if<Type>(&event);
    return typed && typed->seat == seat ? typed : nullptr;
}

/// Against a goldfish, the deck under test always sits first.
template <typename Type>
const Type* ofFirstSeat(const engine::Event& event)
{
    return ofSeat<Type>(event, 0);
}

/// Whether the card suits the terrain, and the location gives the resources that it takes.
inline bool isUsable(const engine::Card& card, const engine::Location& location)
{
    return card.suits(location.terrain) && card.resources <= location.resources;
}

/// The same for that seat in this battle, with what the card's own abilities do to its terrains and cost.
inline bool isUsable(const engine::Card& card, const engine::State& state, int seat = 0)
{
    if (!state.rulebook())
        return isUsable(card, state.location());
    const auto [resources, suits] = bots::likelyTermsOf(card, engine::View(state, seat));
    return suits && resources <= state.location().resources;
}

} // namespace everzone::lab
