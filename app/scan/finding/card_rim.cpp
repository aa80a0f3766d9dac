#include "app/scan/finding/card_rim.h"

#include "app/scan/finding/rim_traits.h"

#include <QTransform>

#include <algorithm>
#include <cmath>
#include <optional>

namespace everzone::scan {
namespace {

constexpr size_t mostRivals = 600;

/// The outlines whose corners all lie within a few borders' widths of the card's.
std::vector<Outline> rivalsOf(const Outline& card, const std::vector<Outline>& outlines)
{
    const double reach = 0.27 * shortSideOf(card.corners);
    std::vector<Outline> rivals{card};
    for (const Outline& outline : outlines) {
        const bool isNear = std::ranges::all_of(outline.corners, [&](QPointF corner) {
            return std::ranges::any_of(card.corners, [&](QPointF own) { return lengthOf(own - corner) < reach; });
        });
        if (isNear && rivals.size() < mostRivals)
            rivals.push_back(outline);
    }
    return rivals;
}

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

/// A black border on a dark table has a rim too faint to follow. It still shows in the mean colour along each side, at
/// the same distance all round the printed frame.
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
        return std::ranges::max({step - 1, step, step + 1}, {}, [&](int near) { return change(side, near); });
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

/// The colour of what the card lies on, from the nearest places that no card covers.
Colour groundAround(const Quad& card, const QList<Quad>& covered, const EdgeMap& edges)
{
    std::vector<Colour> colours;
    for (int ring = 1; ring < 60 && colours.size() < 240; ++ring) {
        const Quad around = resized(card, 1 + 0.02 * ring * (1 + ring / 15.0));
        for (int step = 0; step < 80; ++step) {
            const QPointF from = around[step % 4];
            const QPointF point = from + (around[(step + 1) % 4] - from) * (step / 80.0);
            if (edges.has(qRound(point.x()), qRound(point.y())) &&
                std::ranges::none_of(covered, [&](const Quad& other) { return contains(other, point); }))
                colours.push_back(edges.colourAt(point));
        }
    }
    return colours.empty() ? edges.colourAt({}) : medianOf(colours);
}

} // namespace

QList<Quad> rimsOf(const std::vector<Outline>& cards, const std::vector<Outline>& outlines, const EdgeMap& edges)
{
    std::vector<std::vector<Outline>> rivals;
    QList<Quad> covered;
    for (const Outline& card : cards) {
        std::vector<Outline>& around = rivals.emplace_back(rivalsOf(card, outlines));
        const Outline frame =
            std::ranges::max(around, {}, [](const Outline& rival) { return rival.strength + 4 * rival.quality; });
        // Whichever of frame and rim that is, the ground begins within a border's width of it.
        const std::optional<Outline> faint = faintRimAround(frame, edges);
        covered << (faint && faint->area < 1.3 * frame.area ? faint->corners : frame.corners);
        if (faint)
            around.push_back(*faint);
    }
    QList<Quad> rims;
    for (size_t card = 0; card < cards.size(); ++card) {
        const Colour ground = groundAround(cards[card].corners, covered, edges);
        std::vector<double> scores;
        for (const Outline& rival : rivals[card])
            scores.push_back(rimScore(rival, ground, edges));
        rims << rivals[card][std::ranges::max_element(scores) - scores.begin()].corners;
    }
    return rims;
}

} // namespace everzone::scan
