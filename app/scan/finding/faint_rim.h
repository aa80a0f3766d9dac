#pragma once

#include "app/scan/finding/edge_map.h"
#include "app/scan/finding/outlines.h"

#include <optional>

namespace everzone::scan {

/// A black border on a dark table has a rim too faint to follow. It still shows in the mean colour along each side, at
/// the same distance all round the printed frame.
std::optional<Outline> faintRimAround(const Outline& frame, const EdgeMap& edges);

} // namespace everzone::scan
