#pragma once

#include "core/cards/card.h"
#include "core/engine/setup.h"

namespace everzone {

/// A unit or support for the engine, to try it in a set-up's deck.
engine::Card engineCard(const Card& card, int id);
engine::Location engineLocation(const Card& card, int id);

} // namespace everzone
