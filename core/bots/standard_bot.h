#pragma once

#include "core/bots/deck_profile.h"
#include "core/engine/view.h"

namespace everzone::bots {

/// Looks one clash ahead, against an estimate of each enemy's army. It uses no chance. The profile is its own deck's.
engine::Move standardMove(const engine::View& view, const DeckProfile& profile);

/// Whether the usable units in a hand are too few for this location.
bool isThinHand(const engine::Holding& holding, const engine::Location& location);

} // namespace everzone::bots
