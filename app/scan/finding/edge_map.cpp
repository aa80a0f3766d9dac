#include "app/scan/finding/edge_map.h"

#include <algorithm>
#include <cmath>

namespace everzone::scan {
namespace {

/// The direction in which the three channels together change fastest, and how fast.
EdgePoint gradientAt(const std::array<Plane, 3>& channels, int x, int y)
{
    float xx = 0;
    float yy = 0;
    float xy = 0;
    for (const Plane& plane : channels) {
        const float falling = plane.at(x + 1, y + 1) - plane.at(x - 1, y - 1);
        const float rising = plane.at(x + 1, y - 1) - plane.at(x - 1, y + 1);
        const float across = (2 * (plane.at(x + 1, y) - plane.at(x - 1, y)) + falling + rising) / 8;
        const float down = (2 * (plane.at(x, y + 1) - plane.at(x, y - 1)) + falling - rising) / 8;
        xx += across * across;
        yy += down * down;
        xy += across * down;
    }
    const float largest = (xx + yy + std::sqrt((xx - yy) * (xx - yy) + 4 * xy * xy)) / 2;
    const float normalX = xx > yy ? largest - yy : xy;
    const float normalY = xx > yy ? xy : largest - xx;
    const float length = std::sqrt(normalX * normalX + normalY * normalY);
    if (length < 1e-6F)
        return {};
    return {std::sqrt(largest / 3), normalX / length, normalY / length};
}

} // namespace

EdgeMap::EdgeMap(const QImage& picture)
    : m_channels{boxBlurred(planeOf(picture, Channel::Red), 1), boxBlurred(planeOf(picture, Channel::Green), 1),
                 boxBlurred(planeOf(picture, Channel::Blue), 1)},
      m_points(m_channels[0].values.size())
{
    Plane strengths(width(), height());
    for (int y = 1; y < height() - 1; ++y) {
        for (int x = 1; x < width() - 1; ++x) {
            const EdgePoint point = gradientAt(m_channels, x, y);
            m_points[size_t(y) * width() + x] = point;
            strengths.at(x, y) = point.strength;
        }
    }
    std::vector<float> some;
    for (size_t pixel = 0; pixel < strengths.values.size(); pixel += 37)
        some.push_back(strengths.values[pixel]);
    m_grain = quantile(std::move(some), 0.4);

    const float faintest = std::clamp(2 * m_grain, 0.8F, 3.0F);
    for (int y = 0; y < height(); ++y) {
        for (int x = 0; x < width(); ++x) {
            EdgePoint& point = m_points[size_t(y) * width() + x];
            if (point.strength < faintest) {
                point.strength = 0;
                continue;
            }
            const float before = strengths.sample(float(x) - point.normalX, float(y) - point.normalY);
            const float after = strengths.sample(float(x) + point.normalX, float(y) + point.normalY);
            if (point.strength > before && point.strength >= after)
                point.shift = (after - before) / (2 * (2 * point.strength - before - after));
            else
                point.strength = 0;
        }
    }
}

Colour EdgeMap::colourAt(QPointF point) const
{
    return {m_channels[0].sample(point.x(), point.y()), m_channels[1].sample(point.x(), point.y()),
            m_channels[2].sample(point.x(), point.y())};
}

} // namespace everzone::scan
