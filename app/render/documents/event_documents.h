#pragma once

#include "app/render/documents/document.h"
#include "core/events/roster.h"

namespace everzone {

/// The registration sheet of every readable list, in the roster's order.
Document eventSheets(const Tournament& tournament, const Roster& roster, Paper paper, Progress& progress);

/// Every readable list as a judge counts it: by kind, then by name, with a box to tick and the running total.
Document deckCheckList(const Tournament& tournament, const Roster& roster, Paper paper, Progress& progress);

} // namespace everzone
