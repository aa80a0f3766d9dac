#pragma once

#include "core/bots/outlook.h"

#include <vector>

namespace everzone::bots {

/// Units to have active, and the support to play with them.
struct Plan {
    engine::SlotSet units;
    engine::SlotSet support; ///< One or none.
    float worth = 0;
};

/// The best army that can be made of these units within the location's resources, with or without one more support.
/// The search is exhaustive: it leaves out only armies that have room for one more unit, which can't make them worse.
/// Every plan that it weighs is added to `all`, if given.
Plan bestPlan(const engine::View& view, const Outlook& outlook, engine::SlotSet units,
              std::vector<Plan>* all = nullptr);

/// The best of these supports for the units that are active now, or none.
Plan bestSupport(const engine::View& view, const Outlook& outlook, engine::SlotSet supports);

} // namespace everzone::bots
