#pragma once

#include "core/bots/army_search.h"
#include "core/engine/abilities/prospect.h"

namespace everzone::bots {

/// Whether the seat sees nothing that abilities would change, so that the quicker search of army_search.h is right.
bool isPlain(const engine::View& view, const engine::Prospect& prospect);

/// As bestPlan() and bestSupport(), with abilities, any costs and up to thirty cards.
Plan bestPlanWith(const engine::Prospect& prospect, const engine::View& view, const Outlook& outlook,
                  engine::SlotSet units, std::vector<Plan>* all);
Plan bestSupportWith(const engine::Prospect& prospect, const engine::View& view, const Outlook& outlook,
                     engine::SlotSet supports);

} // namespace everzone::bots
