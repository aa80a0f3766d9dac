#include "app/scan/finding/card_finder.h"

#include "app/scan/finding/card_rim.h"
#include "app/scan/finding/print_map.h"

#include <algorithm>
#include <cmath>

namespace everzone::scan {
namespace {

/// The longer side of the picture that is searched.
constexpr int workingLength = 1400;
/// Perspective makes the nearest card of a picture up to this many times as large as the farthest.
constexpr double areaSpread = 1.8;
/// Lines that meet by chance, in art or on a table, seldom make an outline as good as this.
constexpr double clearQuality = 0.72;

using Outlines = std::vector<Outline>;

double usualArea(const Outlines& outlines)
{
    std::vector<float> areas;
    for (const Outline& outline : outlines)
        areas.push_back(float(outline.area));
    return quantile(areas, 0.5);
}

bool isFree(const Outline& outline, const Outlines& taken)
{
    const Quad core = resized(outline.corners, 0.9);
    return std::ranges::none_of(taken, [&](const Outline& other) { return overlap(core, other.corners); });
}

/// Tells which outlines are cards: those of one size that, side by side, hold the most print.
class CardChoice {
public:
    CardChoice(const Outlines& outlines, const PrintMap& print) : m_outlines(outlines), m_print(print) {}

    Outlines cards() const
    {
        Outlines cards = unpacked(bestSpread(m_outlines));
        if (std::ranges::none_of(cards, [](const Outline& card) { return card.quality > 0.55; }))
            return {};
        const double usual = usualArea(cards);
        // The clear cards show what size the others must be, whose sides are partly lost in the ground.
        std::erase_if(cards, [](const Outline& card) { return card.quality < 0.85; });
        std::vector<std::pair<double, Outline>> others;
        for (const Outline& outline : m_outlines) {
            const double sizeError = std::log(outline.area / usual);
            if (std::abs(sizeError) < std::log(areaSpread) && isFree(outline, cards))
                others.emplace_back(outline.quality * m_print.within(resized(outline.corners, 0.96)) /
                                        (1 + 8 * sizeError * sizeError),
                                    outline);
        }
        std::ranges::stable_sort(others, std::greater(), &std::pair<double, Outline>::first);
        for (const auto& [merit, outline] : others) {
            if (isFree(outline, cards) && m_print.couldBeCard(outline.corners))
                cards.push_back(outline);
        }
        return withoutEmptyPockets(cards);
    }

    /// Whether these outlines are cards that lie on the larger one, and not the boxes printed on one card.
    bool lieOn(const Outlines& parts, const Quad& whole) const
    {
        double area = 0;
        double print = 0;
        double quality = 0;
        for (const Outline& part : parts) {
            area += part.area / areaOf(whole);
            print += m_print.within(part.corners) / std::max(1.0, m_print.within(resized(whole, 0.98)));
            quality += part.quality / double(parts.size());
        }
        if (quality < clearQuality)
            return false;
        if (parts.size() > 2)
            return print > (parts.size() == 3 ? 0.75 : 0.6);
        if (parts.size() == 2 && area > 0.25) {
            // A rule across the middle of a card makes two card shapes as well, but they share it.
            const bool areTwins = std::abs(std::log(parts[0].area / parts[1].area)) < 0.25 &&
                                  !overlap(resized(parts[0].corners, 1.004), resized(parts[1].corners, 1.004));
            return areTwins && print > (area > 0.76 ? 0.85 : 0.95);
        }
        return print > (area < 0.25 ? 0.75 : 0.95);
    }

private:
    /// The weave of a cloth may pass for print, but it is little beside that of the cards.
    Outlines withoutEmptyPockets(Outlines cards) const
    {
        const auto printOn = [&](const Outline& card) { return float(m_print.within(resized(card.corners, 0.9))); };
        std::vector<float> prints;
        std::ranges::transform(cards, std::back_inserter(prints), printOn);
        const float usual = quantile(prints, 0.7);
        std::erase_if(cards, [&](const Outline& card) { return printOn(card) < 0.2 * usual; });
        return cards;
    }

    Outlines bestSpread(const Outlines& among) const
    {
        if (among.empty())
            return {};
        const auto [smallest, largest] = std::ranges::minmax(among, {}, &Outline::area);
        constexpr double sizeStep = 1.15;
        Outlines best;
        double mostPrint = 0;
        for (int step = 0; largest.area / std::pow(sizeStep, step) >= smallest.area; ++step) {
            const double area = largest.area / std::pow(sizeStep, step);
            Outlines spread;
            for (const Outline& outline : among) {
                if (outline.area <= area && outline.area >= area / areaSpread && isFree(outline, spread) &&
                    m_print.couldBeCard(outline.corners))
                    spread.push_back(outline);
            }
            double print = 0;
            for (const Outline& outline : spread)
                print += std::pow(outline.quality, 3) * m_print.within(resized(outline.corners, 0.96));
            if (print > mostPrint) {
                mostPrint = print;
                best = std::move(spread);
            }
        }
        return best;
    }

    Outlines partsOf(const Outline& whole) const
    {
        const Quad around = resized(whole.corners, 1.1);
        Outlines inside;
        std::ranges::copy_if(m_outlines, std::back_inserter(inside), [&](const Outline& part) {
            return part.area < 0.56 * whole.area && part.area > 0.025 * whole.area &&
                   std::ranges::all_of(part.corners, [&](QPointF corner) { return contains(around, corner); });
        });
        const Outlines parts = bestSpread(inside);
        return lieOn(parts, whole.corners) ? parts : Outlines();
    }

    /// A binder page, a sheet of paper and two cards side by side all have a card's shape. Outlines of one size are
    /// things of one sort, so one that seems to hold cards among many that don't is a card itself.
    Outlines unpacked(const Outlines& spread) const
    {
        std::vector<Outlines> parts;
        for (const Outline& whole : spread)
            parts.push_back(partsOf(whole));
        const bool mostHoldCards =
            2 * size_t(std::ranges::count_if(parts, [](const Outlines& some) { return some.empty(); })) < spread.size();
        Outlines cards;
        for (size_t at = 0; at < spread.size(); ++at) {
            if (!parts[at].empty() && (mostHoldCards || spread[at].area > 1.5 * usualArea(spread)))
                std::ranges::copy(unpacked(parts[at]), std::back_inserter(cards));
            else
                cards.push_back(spread[at]);
        }
        return cards;
    }

    const Outlines& m_outlines;
    const PrintMap& m_print;
};

bool isSquareToPicture(const Quad& quad)
{
    for (int side = 0; side < 4; ++side) {
        const QPointF along = quad[(side + 1) % 4] - quad[side];
        if (std::min(std::abs(along.x()), std::abs(along.y())) > 0.012 * lengthOf(along))
            return false;
    }
    return true;
}

/// A picture cropped to one card has no rim to find: what was found in it is the card's frame or its boxes.
bool isOneCard(const Quad& picture, const Outlines& found, const QList<Quad>& rims, const CardChoice& choice)
{
    const double error = proportionError(picture);
    if (error > 0.035)
        return false;
    if (rims.size() == 1 && areaOf(rims[0]) > 0.56 * areaOf(picture) && found[0].quality > clearQuality)
        return isSquareToPicture(rims[0]) && proportionError(rims[0]) > error + 0.008;
    const auto isTiltedCard = [&](const Outline& outline) {
        return outline.quality > 0.85 && outline.area > 0.04 * areaOf(picture) && !isSquareToPicture(outline.corners);
    };
    if (std::ranges::any_of(found, isTiltedCard))
        return false;
    // A sheet of A4 is 1.2% from a card's shape.
    return error < 0.011 && !choice.lieOn(found, picture);
}

bool hasPrintedBoxes(const std::vector<StraightEdge>& straight, const EdgeMap& edges)
{
    const double width = std::min(edges.width(), edges.height());
    return std::ranges::count_if(straight, [&](const StraightEdge& edge) {
               return edge.length > 0.4 * width && edge.length < 0.99 * width / cardProportion &&
                      edge.strength > 4 * edges.grain() &&
                      std::min(std::abs(edge.direction.x()), std::abs(edge.direction.y())) < 0.02;
           }) >= 2;
}

Quad fromTopLeft(const Quad& quad)
{
    const auto rightward = [&](int side) {
        const QPointF along = quad[(side + 1) % 4] - quad[side];
        return along.x() / lengthOf(along);
    };
    return turned(quad, 4 - std::ranges::max({0, 1, 2, 3}, {}, rightward));
}

} // namespace

QList<Quad> findCards(const QImage& photo)
{
    const QImage working =
        std::max(photo.width(), photo.height()) > workingLength
            ? photo.scaled(workingLength, workingLength, Qt::KeepAspectRatio, Qt::SmoothTransformation)
            : photo;
    if (working.isNull())
        return {};
    const EdgeMap edges(working);
    const std::vector<StraightEdge> straight = straightEdges(edges);
    const Outlines outlines = outlinesFrom(straight);
    const PrintMap print(edges, straight);
    const CardChoice choice(outlines, print);
    const Outlines found = choice.cards();
    QList<Quad> rims = rimsOf(found, outlines, edges);

    const Quad picture = quadOf(working.rect());
    if (isOneCard(picture, found, rims, choice) && print.couldBeCard(picture) && hasPrintedBoxes(straight, edges))
        return {quadOf(photo.rect())};

    for (Quad& rim : rims) {
        for (QPointF& corner : rim)
            corner = {(corner.x() + 0.5) * photo.width() / working.width(),
                      (corner.y() + 0.5) * photo.height() / working.height()};
    }
    QList<Quad> cards;
    for (const int card : readingOrder(rims))
        cards << fromTopLeft(rims[card]);
    return cards;
}

} // namespace everzone::scan
