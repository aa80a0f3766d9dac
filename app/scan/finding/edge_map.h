#pragma once

#include "app/scan/plane.h"

#include <array>

namespace everzone::scan {

using Colour = std::array<float, 3>;

/// A pixel where the colour changes faster than on either side of it.
struct EdgePoint {
    float strength = 0; ///< In levels a pixel; 0 where there is no edge.
    float normalX = 0;
    float normalY = 0;
    float shift = 0; ///< From the pixel's centre to the edge itself, along the normal.
};

/// A picture's edges, down to the faintest that stand out from its grain.
class EdgeMap {
public:
    explicit EdgeMap(const QImage& picture);

    int width() const { return m_channels[0].width; }
    int height() const { return m_channels[0].height; }
    bool has(int x, int y) const { return x >= 0 && y >= 0 && x < width() && y < height(); }
    const EdgePoint& at(int x, int y) const { return m_points[size_t(y) * width() + x]; }
    Colour colourAt(QPointF point) const;

    /// How fast the colour changes at a typical pixel: noise, or the texture of the ground.
    float grain() const { return m_grain; }

private:
    std::array<Plane, 3> m_channels;
    std::vector<EdgePoint> m_points;
    float m_grain = 0;
};

} // namespace everzone::scan
