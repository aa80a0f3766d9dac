#pragma once

#include "core/engine/state.h"

namespace everzone {

/// What would follow from an Activate, Deactivate or Support move if the others left their face-up cards as they are
/// and played no more. It uses no secret choice and no hidden card.
struct Forecast {
    std::optional<engine::State> afterMove; ///< For looking at the armies, not for playing on.
    /// Empty where a question, or an ability that moves cards, comes before the clash.
    std::vector<engine::Struck> strikes;
    /// By seat, where the clash would begin with a choice of targets and so has no strikes to tell.
    std::optional<std::array<engine::Army, engine::maxSeats>> armies;
};

Forecast forecastOf(const engine::State& state, const engine::Move& move);

} // namespace everzone
