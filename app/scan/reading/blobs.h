#pragma once

#include "app/scan/plane.h"

namespace everzone::scan {

/// Touching pixels on one side of a threshold.
struct Blob {
    QRect box;
    bool isDark = false;
    bool touchesEdge = false;
    int area = 0;
    int perimeter = 0;
    float contrast = 0; ///< The steps in level across its outline, added up.
    int parent = -1;    ///< The blob around it.

    double strokeWidth() const { return 2.0 * area / std::max(perimeter, 1); }
};

/// A plane split into its dark and its light blobs.
class Blobs {
public:
    Blobs(const Plane& plane, float threshold);

    const std::vector<Blob>& all() const { return m_blobs; }
    int indexAt(int x, int y) const { return m_indexes[size_t(y) * m_width + x]; }

    /// The share of its convex hull that the blob fills: near 1 for the hole in an O, and far less for a letter.
    double solidity(int index) const;

private:
    void flood(const Plane& plane, float threshold, QPoint start, std::vector<QPoint>& pending);

    int m_width;
    std::vector<int> m_indexes;
    std::vector<Blob> m_blobs;
};

} // namespace everzone::scan
