#pragma once

#include "app/scan/finding/straight_edges.h"
#include "app/scan/quad.h"

namespace everzone::scan {

/// Where a picture has print: clear edges that are no part of a long straight one, as letters and art have. An empty
/// pocket, a tile or a blank sheet has none.
class PrintMap {
public:
    PrintMap(const EdgeMap& edges, const std::vector<StraightEdge>& straight);

    /// In pixels of edge.
    double within(const Quad& quad) const;
    /// Whether there is as much inside it as on the barest of cards.
    bool couldBeCard(const Quad& quad) const;

private:
    Plane m_leftOf; ///< For each cell of a coarse grid, the print in the cells to its left.
};

} // namespace everzone::scan
