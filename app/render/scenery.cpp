#include "app/render/scenery.h"

#include "app/render/colours.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace everzone {
namespace {

const QColor night(0x070a14);

QPointF at(const QRectF& area, double across, double down)
{
    return {area.left() + area.width() * across, area.top() + area.height() * down};
}

QPointF somewhere(const QRectF& area, EmblemDice& dice, const QRectF& shares)
{
    const double across = dice.between(shares.left(), shares.right());
    return at(area, across, dice.between(shares.top(), shares.bottom()));
}

QLinearGradient downwards(const QRectF& area, double from, double to, const QColor& top, const QColor& bottom)
{
    QLinearGradient gradient(at(area, 0, from), at(area, 0, to));
    gradient.setStops({{0, top}, {1, bottom}});
    return gradient;
}

void paintStars(QPainter& painter, const QRectF& area, int count, double downTo, EmblemDice& dice)
{
    for (int star = 0; star < count; ++star) {
        const double radius = area.height() * dice.between(0.002, 0.007);
        painter.setBrush(translucent(Qt::white, dice.between(0.3, 0.9)));
        painter.drawEllipse(somewhere(area, dice, {0, 0, 1, downTo}), radius, radius);
    }
}

void paintPlanet(QPainter& painter, QPointF centre, double radius, const QColor& tint, bool ringed)
{
    QLinearGradient light(centre - QPointF(radius, radius) * 0.7, centre + QPointF(radius, radius) * 0.7);
    light.setStops({{0, mixed(tint, Qt::white, 0.7)}, {0.5, tint}, {1, mixed(tint, night, 0.8)}});
    painter.setBrush(light);
    painter.drawEllipse(centre, radius, radius);
    if (!ringed)
        return;
    painter.save();
    painter.translate(centre);
    painter.rotate(-18);
    painter.setPen(QPen(translucent(mixed(tint, Qt::white, 0.6), 0.7), radius * 0.08));
    painter.drawArc(QRectF(-1.6 * radius, -0.35 * radius, 3.2 * radius, 0.7 * radius), 127 * 16, 286 * 16);
    painter.restore();
}

/// Layers that darken as they come nearer: jagged for mountains, rolling for waves.
void paintLayers(QPainter& painter, const QRectF& area, bool jagged, const QColor& tint, EmblemDice& dice)
{
    const int layers = jagged ? 3 : 5;
    for (int layer = 0; layer < layers; ++layer) {
        const double nearness = layer / (layers - 1.0);
        const double level = 0.64 + 0.27 * nearness;
        const int points = jagged ? dice.roll(6, 11) : 48;
        const double phase = dice.between(0, 6);
        QPolygonF outline{at(area, 1, 1), at(area, 0, 1)};
        for (int point = 0; point <= points; ++point) {
            const double across = static_cast<double>(point) / points;
            const double height = jagged ? dice.between(0, 0.13 - 0.06 * nearness) * (1 + point % 2)
                                         : 0.022 * nearness * std::sin(phase + across * (34 - 20 * nearness));
            outline << at(area, across, level - height);
        }
        const QColor shade = mixed(tint, night, 0.42 + 0.4 * nearness);
        painter.setBrush(downwards(area, level - 0.1, level + 0.2, shade, mixed(shade, night, 0.45)));
        painter.drawPolygon(outline);
    }
}

} // namespace

QList<Terrain> terrainsToPaint(const Card& card)
{
    QList<Terrain> terrains;
    for (const Terrain terrain : allTerrains) {
        if (card.terrain.testFlag(terrain))
            terrains << terrain;
    }
    return terrains.isEmpty() ? QList{Terrain::Space} : terrains;
}

void paintScenery(QPainter& painter, const QRectF& area, Terrain terrain, const QColor& tint, EmblemDice& dice)
{
    painter.setPen(Qt::NoPen);
    const QColor other = QColor::fromHsv((tint.hue() + dice.roll(-18, 18) + 360) % 360, tint.saturation(), 235);
    if (terrain == Terrain::Space) {
        QRadialGradient nebula(somewhere(area, dice, {0, 0, 1, 1}), std::max(area.width(), area.height()));
        nebula.setStops({{0, mixed(other, night, 0.4)}, {0.5, mixed(tint, night, 0.78)}, {1, night}});
        painter.fillRect(area, nebula);
        paintStars(painter, area, 46, 1, dice);
        const QPointF centre = somewhere(area, dice, {0.1, 0.5, 0.8, 0.35});
        const double radius = area.height() * dice.between(0.16, 0.32);
        paintPlanet(painter, centre, radius, mixed(other, night, 0.3), dice.roll(0, 1) == 1);
        return;
    }
    painter.fillRect(area, downwards(area, 0, 0.7, mixed(tint, night, 0.86), mixed(other, night, 0.15)));
    paintStars(painter, area, 14, 0.4, dice);
    const QPointF centre = somewhere(area, dice, {0.08, 0.18, 0.84, 0.3});
    const double radius = area.height() * dice.between(0.06, 0.15);
    paintPlanet(painter, centre, radius, other, dice.roll(0, 3) == 0);
    paintLayers(painter, area, terrain == Terrain::Land, tint, dice);
}

} // namespace everzone
