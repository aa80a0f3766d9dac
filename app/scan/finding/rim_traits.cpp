#include "app/scan/finding/rim_traits.h"

#include <algorithm>
#include <cmath>

namespace everzone::scan {
namespace {

/// The colour along a side, `depth` pixels inside it.
Colour colourAlong(const EdgeMap& edges, const Quad& quad, int side, double depth)
{
    const QPointF along = quad[(side + 1) % 4] - quad[side];
    const QPointF inward = QPointF(-along.y(), along.x()) / lengthOf(along);
    std::vector<Colour> colours;
    for (int step = 1; step < 10; ++step)
        colours.push_back(edges.colourAt(quad[side] + along * (step / 10.0) + inward * depth));
    return medianOf(colours);
}

/// The share of its corners whose tips have the colour of the outside, as those of a die-cut card do.
double roundness(const EdgeMap& edges, const Quad& quad, double width)
{
    double rounded = 0;
    for (int corner = 0; corner < 4; ++corner) {
        const auto toward = [&](int other) {
            const QPointF along = quad[other % 4] - quad[corner];
            return along / lengthOf(along);
        };
        const QPointF first = toward(corner + 1);
        const QPointF second = toward(corner + 3);
        const double depth = std::max(2.0, 0.008 * width);
        const auto at = [&](double a, double b) { return edges.colourAt(quad[corner] + first * a + second * b); };
        const Colour tip = at(0.7 * depth, 0.7 * depth);
        const double toInside =
            std::min(colourDistance(tip, at(0.07 * width, depth)), colourDistance(tip, at(depth, 0.07 * width)));
        const double toOutside =
            std::min(colourDistance(tip, at(0.07 * width, -depth)), colourDistance(tip, at(-depth, 0.07 * width)));
        const double toCorner = std::min(colourDistance(at(0.03 * width, 0.03 * width), at(0.07 * width, depth)),
                                         colourDistance(at(0.03 * width, 0.03 * width), at(depth, 0.07 * width)));
        rounded += toInside > 0.8 * toOutside + 2 && toInside > toCorner ? 0.25 : 0;
    }
    return rounded;
}

/// From 0 for the same colour to nearly 1 for quite different ones; a half where they are that many levels apart.
double unlike(const Colour& first, const Colour& second, double half = 10)
{
    const double distance = colourDistance(first, second);
    return distance / (distance + half);
}

} // namespace

double colourDistance(const Colour& first, const Colour& second)
{
    return std::hypot(first[0] - second[0], first[1] - second[1], first[2] - second[2]) / std::sqrt(3.0);
}

Colour medianOf(const std::vector<Colour>& colours)
{
    Colour median{};
    for (int channel = 0; channel < 3; ++channel) {
        std::vector<float> values;
        values.reserve(colours.size());
        for (const Colour& colour : colours)
            values.push_back(colour[channel]);
        median[channel] = quantile(std::move(values), 0.5);
    }
    return median;
}

/// The weights were fitted to made-up pictures, other than those that the benchmark measures.
double rimScore(const Outline& outline, const Colour& ground, const EdgeMap& edges)
{
    const Quad& quad = outline.corners;
    const double width = shortSideOf(quad);
    const double inset = std::max(2.2, 0.008 * width);
    double score = 15.8 * outline.quality - 45 * proportionError(quad) + 3 * roundness(edges, quad, width);
    std::vector<Colour> borders;
    std::vector<Colour> outsides;
    double framed = 1;
    for (int side = 0; side < 4; ++side) {
        const Colour border = borders.emplace_back(colourAlong(edges, quad, side, inset));
        const Colour outside = outsides.emplace_back(colourAlong(edges, quad, side, -inset));
        const Colour deeper = colourAlong(edges, quad, side, inset + 0.016 * width);
        // Ground outside and none inside; and inside, a border and not just a line, such as a seam.
        score -= 3.6 * unlike(outside, ground, 45);
        score += 1.9 * std::min(unlike(border, ground), unlike(deeper, ground));
        score -= 1.55 * unlike(border, deeper);
        framed = std::min(framed, unlike(border, colourAlong(edges, quad, side, 0.075 * width)));
    }
    // The same on all four sides.
    const Colour usualBorder = medianOf(borders);
    const Colour usualOutside = medianOf(outsides);
    for (int side = 0; side < 4; ++side)
        score -= 3.6 * unlike(borders[side], usualBorder) + unlike(outsides[side], usualOutside);
    return score + 6 * framed;
}

} // namespace everzone::scan
