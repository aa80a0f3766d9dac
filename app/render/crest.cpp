#include "app/render/crest.h"

#include "app/render/colours.h"
#include "app/render/emblem_dice.h"
#include "core/cards/folding.h"

#include <QPainter>
#include <QPainterPath>

#include <array>
#include <cmath>
#include <numbers>

namespace everzone {
namespace {

/// How far the rim is from the middle, up to 1, along one of a crest's like parts: from one tip (0) to the next (1).
using Rim = double (*)(double along, int parts);

double fromNearestTip(double along)
{
    return 1 - std::abs(2 * along - 1);
}

/// The straight line from a tip to a point at that distance, halfway to the next tip.
double straightRim(double along, int parts, double notch)
{
    const double half = std::numbers::pi / parts;
    const double angle = fromNearestTip(along) * half;
    return notch * std::sin(half) / (std::sin(angle) + notch * std::sin(half - angle));
}

constexpr std::array<Rim, 6> rims{
    [](double along, int parts) { return straightRim(along, parts, std::cos(std::numbers::pi / parts)); }, // polygon
    [](double along, int parts) { return straightRim(along, parts, 0.2 + 0.045 * parts); },                // star
    [](double along, int) { return 0.5 + 0.5 * std::sqrt(1 - std::pow(fromNearestTip(along), 2)); },       // flower
    [](double along, int) { return fromNearestTip(along) < 0.5 ? 1 : 0.66; },                              // cog
    [](double along, int) { return 0.55 + 0.45 * along; },                                                 // saw
    [](double along, int) { return fromNearestTip(along) < 0.62 ? 1 : 0.2; }};                             // fan

/// Never four, which would make a saw or a fan look like a political sign.
constexpr std::array partCounts{3, 5, 6, 7, 8, 10};

QPainterPath crestOutline(Rim rim, int parts)
{
    constexpr int steps = 24;
    QPolygonF corners;
    for (int step = 0; step < parts * steps; ++step) {
        const double along = static_cast<double>(step % steps) / steps;
        corners << QLineF::fromPolar(100 * rim(along, parts), 90 + 360.0 * step / (parts * steps)).p2();
    }
    QPainterPath outline;
    outline.addPolygon(corners);
    outline.closeSubpath();
    return outline;
}

} // namespace

void paintCrest(QPainter& painter, const QRectF& area, const QString& type)
{
    EmblemDice dice("type " + fold(type));
    const QColor colour = QColor::fromHsv(dice.roll(0, 359), 185, 225);
    const Rim rim = rims.at(dice.roll(0, rims.size() - 1));
    const QPainterPath outline = crestOutline(rim, partCounts.at(dice.roll(0, partCounts.size() - 1)));
    const double scale = std::min(area.width(), area.height()) / 200;

    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    // Dark at the heart, where a pale figure stands on it.
    QRadialGradient fill(QPointF(), 100);
    fill.setStops({{0.3, mixed(colour, Qt::black, 0.7)}, {0.9, colour}});
    painter.setBrush(fill);
    painter.setPen(QPen(translucent(Qt::black, 0.75), 11, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPath(outline);
    painter.strokePath(outline, QPen(mixed(colour, Qt::white, 0.55), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

} // namespace everzone
