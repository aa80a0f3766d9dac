#pragma once

#include "app/scan/finding/edge_map.h"
#include "app/scan/finding/outlines.h"

namespace everzone::scan {

/// Around each card lie several outlines: its printed frame, its rim, its shadow, its pocket, its neighbours' rims.
/// Given any one of them for each card, this gives the rims.
QList<Quad> rimsOf(const std::vector<Outline>& cards, const std::vector<Outline>& outlines, const EdgeMap& edges);

} // namespace everzone::scan
