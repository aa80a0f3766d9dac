#pragma once

#include "core/bots/deck_profile.h"
#include "core/engine/view.h"

#include <vector>

namespace everzone::bots {

/// The standard bot's move in the steps Choice and Consent.
engine::Move answerAbility(const engine::View& view, const DeckProfile& profile);

/// The choices that differ from this one in a single card, leaving out those that only swap two copies.
std::vector<engine::Pile> choicesNear(const engine::View& view, const engine::Pile& picks);

} // namespace everzone::bots
