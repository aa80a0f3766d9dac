#pragma once

#include "core/engine/event.h"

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

} // namespace everzone::lab
