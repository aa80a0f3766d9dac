#include "app/scan/finding/card_rim.h"

#include "app/scan/finding/faint_rim.h"
#include "app/scan/finding/rim_traits.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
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

struct Rim {
    Quad corners;
    double score = 0;
};

Rim likeliest(const std::vector<Outline>& rivals, const Colour& ground, const EdgeMap& edges)
{
    Rim best{{}, std::numeric_limits<double>::lowest()};
    for (const Outline& rival : rivals) {
        if (const double score = rimScore(rival, ground, edges); score > best.score)
            best = {rival.corners, score};
    }
    return best;
}

/// A rim that runs into another card, is of another size, or is far less like one than the others, is looked for again
/// in the room that they leave, at their size.
void mendOddRims(std::vector<Rim>& rims, const std::vector<Outline>& outlines, const std::vector<Colour>& grounds,
                 const EdgeMap& edges)
{
    std::vector<float> scores;
    std::vector<float> areas;
    for (const Rim& rim : rims) {
        scores.push_back(float(rim.score));
        areas.push_back(float(areaOf(rim.corners)));
    }
    const double usualScore = quantile(scores, 0.5);
    const double usualArea = quantile(areas, 0.5);
    // On a scanner all cards are of one size, and in a photo they differ with their distance.
    for (float& area : areas)
        area = float(std::abs(std::log(area / usualArea)));
    const double leeway = std::min(0.3, 0.035 + 4 * quantile(areas, 0.5));
    std::vector<size_t> worstFirst(rims.size());
    std::iota(worstFirst.begin(), worstFirst.end(), 0);
    std::ranges::sort(worstFirst, {}, [&](size_t card) { return scores[card]; });
    for (const size_t card : worstFirst) {
        Rim& rim = rims[card];
        const auto fits = [&](const Quad& corners) {
            const Quad core = resized(corners, 0.96);
            return std::abs(std::log(areaOf(corners) / usualArea)) < leeway &&
                   std::ranges::none_of(
                       rims, [&](const Rim& other) { return &other != &rim && overlap(core, other.corners); });
        };
        const bool isMisfit = !fits(rim.corners);
        if (!isMisfit && rim.score > usualScore - 4)
            continue;
        std::vector<Outline> rivals;
        for (const Outline& outline : outlines) {
            if (rivals.size() < mostRivals && contains(resized(outline.corners, 0.8), centreOf(rim.corners)) &&
                fits(outline.corners))
                rivals.push_back(outline);
        }
        if (const Rim other = likeliest(rivals, grounds[card], edges); other.score > rim.score - (isMisfit ? 5 : 0))
            rim = other;
    }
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
    std::vector<Colour> grounds;
    std::vector<Rim> rims;
    for (size_t card = 0; card < cards.size(); ++card) {
        grounds.push_back(groundAround(cards[card].corners, covered, edges));
        rims.push_back(likeliest(rivals[card], grounds.back(), edges));
    }
    if (rims.size() > 2)
        mendOddRims(rims, outlines, grounds, edges);
    QList<Quad> corners;
    for (const Rim& rim : rims)
        corners << rim.corners;
    return corners;
}

} // namespace everzone::scan
