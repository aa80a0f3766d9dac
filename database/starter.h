#pragma once

#include "core/base/result.h"
#include "database/change.h"

namespace everzone {

/// The change that gives a bare library the starter cards and decks, read by the ordinary importers.
Result<Change> starterContents();

} // namespace everzone
