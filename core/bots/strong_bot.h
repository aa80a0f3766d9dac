#pragma once

#include "core/bots/standard_bot.h"
#include "core/engine/view.h"

namespace everzone::bots {

/// Tries each promising move on many guesses at the hidden cards, with standard bots playing the battle out, and takes
/// the one that leaves the best chance of winning the match. Its work is fixed by the position and `effort`, never by
/// the clock, so that a seed repeats.
engine::Move strongMove(const engine::View& view, StandardBot& standard, engine::Random& random, double effort);

} // namespace everzone::bots
