#pragma once

#include "core/events/pairing/matching.h"

#include <optional>

namespace everzone::events {

/// The heaviest matching of all `count` things that leaves another such matching among the links that it doesn't use.
/// Nothing if there is none among the thousand heaviest. Any more links must outweigh any fewer.
std::optional<std::vector<Link>> heaviestMatchingWithSequel(int count, const std::vector<Link>& links);

} // namespace everzone::events
