#pragma once

#include "app/scan/finding/straight_edges.h"
#include "app/scan/quad.h"

namespace everzone::scan {

/// Four straight edges in about a card's shape: a card, but as well its frame, its pocket, or two cards side by side.
struct Outline {
    Quad corners;
    double area = 0;
    double quality = 0;  ///< Up to 1, for unbroken sides that end at the corners.
    double strength = 0; ///< The mean logarithm of its sides' strengths.
};

/// The best first.
std::vector<Outline> outlinesFrom(const std::vector<StraightEdge>& edges);

} // namespace everzone::scan
