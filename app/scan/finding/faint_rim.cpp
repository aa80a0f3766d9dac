#include "app/scan/finding/faint_rim.h"

#include "app/scan/finding/rim_traits.h"

#include <QTransform>

#include <algorithm>
#include <cmath>

namespace everzone::scan {
namespace {

/// The outline with each side moved out by a share of the card's width, in the card's own perspective.
Quad widened(const Quad& quad, const std::array<double, 4>& shares)
{
    const double width = shortSideOf(quad);
    const double across = width / sizeOf(quad).width();
    const double down = width / sizeOf(quad).height();
    QTransform toPicture;
    QTransform::squareToQuad(QList<QPointF>(quad.begin(), quad.end()), toPicture);
    Quad result = quadOf(
        QRectF(0, 0, 1, 1).adjusted(-shares[3] * across, -shares[0] * down, shares[1] * across, shares[2] * down));
    for (QPointF& corner : result)
        corner = toPicture.map(corner);
    return result;
}

Colour meanAlong(const EdgeMap& edges, const Quad& quad, int side)
{
    constexpr int samples = 60;
    Colour mean{};
    for (int step = 0; step < samples; ++step) {
        const Colour colour =
            edges.colourAt(quad[side] + (quad[(side + 1) % 4] - quad[side]) * (0.1 + 0.8 * step / samples));
        for (int channel = 0; channel < 3; ++channel)
            mean[channel] += colour[channel] / samples;
    }
    return mean;
}

} // namespace

std::optional<Outline> faintRimAround(const Outline& frame, const EdgeMap& edges)
{
    constexpr int steps = 24;
    constexpr double stepShare = 0.004;
    constexpr int narrowest = 6;
    std::array<std::array<Colour, steps>, 4> colours{};
    for (int step = 0; step < steps; ++step) {
        const double share = step * stepShare;
        const Quad ring = widened(frame.corners, {share, share, share, share});
        for (int side = 0; side < 4; ++side)
            colours[side][step] = meanAlong(edges, ring, side);
    }
    const auto change = [&](int side, int step) {
        return colourDistance(colours[side][step - 1], colours[side][step + 1]);
    };
    const auto sharpestNear = [&](int side, int step) {
        return std::ranges::max({step - 1, step, step + 1}, {}, [&](int other) { return change(side, other); });
    };
    std::optional<Outline> rim;
    double clearest = 1.2;
    for (int step = narrowest; step < steps - 2; ++step) {
        std::array<double, 4> changes{};
        std::array<double, 4> shares{};
        for (int side = 0; side < 4; ++side) {
            changes[side] = change(side, sharpestNear(side, step));
            shares[side] = stepShare * sharpestNear(side, step);
        }
        std::ranges::sort(changes);
        // One side may be lost in a shadow.
        if (const double clarity = std::sqrt(changes[1] * (changes[0] + 0.5)); clarity > clearest) {
            clearest = clarity;
            const Quad corners = widened(frame.corners, shares);
            rim = Outline{corners, areaOf(corners), 0.9 * frame.quality, std::log(changes[1] / 2)};
        } else if (rim && clarity < 0.6 * clearest) {
            break;
        }
    }
    return rim;
}

} // namespace everzone::scan
