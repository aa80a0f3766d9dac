#pragma once

#include "app/scan/finding/edge_map.h"
#include "app/scan/finding/outlines.h"

namespace everzone::scan {

double colourDistance(const Colour& first, const Colour& second);
Colour medianOf(const std::vector<Colour>& colours);

/// How much an outline looks like a card's rim. Only the differences between the outlines around one card mean
/// anything.
double rimScore(const Outline& outline, const Colour& ground, const EdgeMap& edges);

} // namespace everzone::scan
