#pragma once

#include "app/scan/finding/edge_map.h"

namespace everzone::scan {

/// A straight stretch of edge, and how well the picture bears out its line beyond it. A position on the line is its
/// distance from `middle` along `direction`.
struct StraightEdge {
    QPointF middle;
    QPointF direction;
    double length = 0;
    float strength = 0;

    int firstPosition = 0;
    std::vector<int> hitsBefore; ///< For each position from the first, how many before it lie on an edge.

    QPointF pointAt(double position) const { return middle + direction * position; }
    /// The share of that part of the line that lies on an edge.
    double support(double from, double to) const;
};

/// The longest and strongest straight edges, those first.
std::vector<StraightEdge> straightEdges(const EdgeMap& edges);

} // namespace everzone::scan
