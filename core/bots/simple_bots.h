#pragma once

#include "core/engine/view.h"

namespace everzone::bots {

/// Keeps, deploys nothing and stays. If it takes over a seat in mid-battle, it stands its units down.
engine::Move goldfishMove(const engine::View& view);

/// Any legal move can come up.
engine::Move randomMove(const engine::View& view, engine::Random& random);

} // namespace everzone::bots
