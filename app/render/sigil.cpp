#include "app/render/sigil.h"

#include "app/render/colours.h"
#include "app/render/figures/figures.h"
#include "app/render/icons.h"
#include "app/render/scenery.h"
#include "core/cards/card_words.h"

namespace everzone {
namespace {

using FigurePainter = void (*)(QPainter&, const QColor&, EmblemDice&);

FigurePainter figureOf(Race race, Terrain terrain)
{
    using namespace figures;
    const auto of = [terrain](FigurePainter land, FigurePainter sea, FigurePainter space) {
        return terrain == Terrain::Land ? land : terrain == Terrain::Sea ? sea : space;
    };
    if (race == Race::Slurr)
        return of(paintBeetle, paintFish, paintCreature);
    return race == Race::Uthron ? of(paintMachine, paintCrab, paintSatellite) : of(paintTrooper, paintShip, paintCraft);
}

/// One of those that the card has; but a leader is somebody, and is not drawn as a ship.
Terrain terrainOfFigure(const Card& card, EmblemDice& dice)
{
    if (card.kind == Kind::Leader && card.race == Race::Numan)
        return Terrain::Land;
    const QList<Terrain> terrains = terrainsToPaint(card);
    return terrains[dice.roll(0, static_cast<int>(terrains.size()) - 1)];
}

void paintDevice(QPainter& painter, const QColor& glow, Race race, EmblemDice& dice)
{
    const int blades = dice.roll(3, 8);
    const double reach = dice.between(72, 94);
    const double width = dice.between(0.3, 0.9) * 150 / blades;
    const double taper = dice.between(0, 1);
    const QPainterPath blade = figures::closedPath({{{-width * 0.6, -40},
                                                     {-width, -reach + 16},
                                                     {-width * taper, -reach},
                                                     {width * taper, -reach},
                                                     {width, -reach + 16},
                                                     {width * 0.6, -40}}});
    for (int index = 0; index < blades; ++index)
        painter.drawPath(QTransform().rotate(360.0 * index / blades).map(blade));
    painter.drawEllipse(QPointF(), 50, 50);
    painter.setBrush(QColor(figures::shadow));
    painter.drawEllipse(QPointF(), 40, 40);
    paintIcon(painter, {-28, -28, 56, 56}, idOf(race), glow);
}

void paintHalo(QPainter& painter)
{
    const QColor gold(0xffd978);
    painter.setBrush(translucent(gold, 0.13));
    painter.setPen(QPen(translucent(gold, 0.85), 2.5));
    painter.drawEllipse(QPointF(), 90, 90);
    for (int angle = 0; angle < 360; angle += 15)
        painter.drawLine(QTransform().rotate(angle).map(QLineF(0, 95, 0, angle % 2 == 0 ? 108 : 100)));
}

} // namespace

void paintSigil(QPainter& painter, const QRectF& area, const Card& card, EmblemDice& dice)
{
    const double scale = std::min(area.width(), area.height()) / 232;
    // The frame tells the race, which leaves the hull's colour free to tell the card.
    const QColor livery = QColor::fromHsv(dice.roll(0, 359), dice.roll(100, 200), 255);
    const QColor glow = QColor::fromHsv((livery.hue() + dice.roll(130, 230)) % 360, 200, 255);
    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    if (card.kind == Kind::Leader)
        paintHalo(painter);

    QLinearGradient hull(-50, -90, 50, 90);
    hull.setStops({{0, mixed(livery, Qt::white, 0.8)}, {0.5, livery}, {1, mixed(livery, figures::shadow, 0.35)}});
    painter.setBrush(hull);
    painter.setPen(QPen(QColor(figures::shadow), 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (card.kind == Kind::Support)
        paintDevice(painter, glow, card.race, dice);
    else
        figureOf(card.race, terrainOfFigure(card, dice))(painter, glow, dice);
    painter.restore();
}

} // namespace everzone
