#include "app/render/sigil.h"

#include "app/render/colours.h"
#include "app/render/icons.h"
#include "core/cards/card_words.h"

#include <QPainter>
#include <QPainterPath>

// Figures are drawn in a square from -100 to 100, with the brush and pen of their hull already set.
namespace everzone {
namespace {

const QColor shadow(0x0a0e19);

void paintBothSides(QPainter& painter, const QPainterPath& rightSide)
{
    painter.drawPath(rightSide);
    painter.drawPath(QTransform::fromScale(-1, 1).map(rightSide));
}

QPainterPath closedPath(const QPolygonF& corners)
{
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

void paintCraft(QPainter& painter, const QColor& glow, EmblemDice& dice)
{
    for (int wing = dice.roll(2, 3); wing > 0; --wing) {
        const double root = -62 + wing * 26 + dice.between(-10, 10);
        const double span = dice.between(42, 96);
        const double tip = root + dice.between(-38, 58);
        const double depth = dice.between(10, 30);
        paintBothSides(painter, closedPath({{{6, root},
                                             {span * 0.55, (root + tip) / 2 + 8},
                                             {span, tip - depth},
                                             {span - 4, tip + depth},
                                             {span * 0.5, root + 40},
                                             {6, root + 46}}}));
    }
    const double nose = dice.between(-96, -66);
    const double beam = dice.between(14, 28);
    const double waist = dice.between(-25, 30);
    paintBothSides(painter, closedPath({{{0, nose}, {beam, waist}, {beam * 0.6, 66}, {0, 56}}}));
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    paintBothSides(painter, closedPath({{{0, waist - 30}, {beam * 0.4, waist}, {0, waist + 12}}}));
    paintBothSides(painter, closedPath({{{3, 66}, {beam * 0.6, 70}, {beam * 0.35, 98}}}));
}

void paintCreature(QPainter& painter, const QColor& glow, EmblemDice& dice)
{
    const int arms = dice.roll(3, 5);
    const double firstAngle = dice.between(-75, 0);
    for (int arm = 0; arm < arms; ++arm) {
        const double reach = dice.between(72, 100);
        const double curl = dice.between(-48, 48);
        QPainterPath tendril({12, -9});
        tendril.cubicTo(reach * 0.5, curl - 9, reach * 0.75, -curl - 5, reach, curl * 0.5);
        tendril.cubicTo(reach * 0.75, -curl + 5, reach * 0.5, curl + 9, 12, 9);
        paintBothSides(painter, QTransform().rotate(firstAngle + (78 - firstAngle) * arm / (arms - 1)).map(tendril));
    }
    const double width = dice.between(26, 42);
    const double height = dice.between(30, 50);
    painter.drawEllipse(QPointF(0, -6), width, height);
    painter.setPen(Qt::NoPen);
    const int eyes = dice.roll(1, 3);
    const double radius = width * 0.56 / eyes + 2;
    for (int eye = 0; eye < eyes; ++eye) {
        const double place = eye - (eyes - 1) / 2.0;
        const QPointF centre(place * radius * 2.1, -12 + std::abs(place) * 9);
        painter.setBrush(glow);
        painter.drawEllipse(centre, radius, radius * 0.9);
        painter.setBrush(shadow);
        painter.drawEllipse(centre, radius * 0.22, radius * 0.75);
    }
}

QPainterPath bevelledBlock(const QRectF& block, double bevel)
{
    const QRectF inner = block.adjusted(bevel, bevel, -bevel, -bevel);
    return closedPath({{{inner.left(), block.top()},
                        {inner.right(), block.top()},
                        {block.right(), inner.top()},
                        {block.right(), inner.bottom()},
                        {inner.right(), block.bottom()},
                        {inner.left(), block.bottom()},
                        {block.left(), inner.bottom()},
                        {block.left(), inner.top()}}});
}

void paintMachine(QPainter& painter, const QColor& glow, EmblemDice& dice)
{
    const double chest = dice.between(26, 46);
    const double head = dice.between(15, 27);
    const double shoulder = dice.between(24, 42);
    const double barrel = dice.between(-95, -50);
    const double stance = dice.between(6, 22);
    paintBothSides(
        painter, bevelledBlock({QPointF(chest + shoulder * 0.3, barrel), QPointF(chest + shoulder * 0.3 + 9, -30)}, 2));
    paintBothSides(painter, bevelledBlock({chest + 7, -16, shoulder * 0.62, dice.between(36, 72)}, 5));
    paintBothSides(painter, bevelledBlock({stance, 16, dice.between(16, 26), 62}, 5));
    paintBothSides(painter, bevelledBlock({stance - 3, 72, 36, 16}, 5));
    painter.drawPath(bevelledBlock({-chest, -42, 2 * chest, 72}, dice.between(8, 22)));
    paintBothSides(painter, bevelledBlock({chest - 3, -48, shoulder, shoulder}, 8));
    painter.drawPath(bevelledBlock({-head, -76, 2 * head, 38}, dice.between(4, 12)));
    painter.setPen(Qt::NoPen);
    painter.setBrush(glow);
    const double gap = dice.roll(0, 1) * 3;
    paintBothSides(painter, bevelledBlock({gap, -62, head * 0.7 - gap, 8}, 0));
    const double core = dice.between(6, 13);
    painter.drawEllipse(QPointF(0, -8), core, core);
}

void paintDevice(QPainter& painter, const QColor& glow, Race race, EmblemDice& dice)
{
    const int blades = dice.roll(3, 8);
    const double reach = dice.between(72, 94);
    const double width = dice.between(0.3, 0.9) * 150 / blades;
    const double taper = dice.between(0, 1);
    const QPainterPath blade = closedPath({{{-width * 0.6, -40},
                                            {-width, -reach + 16},
                                            {-width * taper, -reach},
                                            {width * taper, -reach},
                                            {width, -reach + 16},
                                            {width * 0.6, -40}}});
    for (int index = 0; index < blades; ++index)
        painter.drawPath(QTransform().rotate(360.0 * index / blades).map(blade));
    painter.drawEllipse(QPointF(), 50, 50);
    painter.setBrush(shadow);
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
    const QColor tint = colourOf(card.race);
    const QColor glow = QColor::fromHsv((tint.hue() + dice.roll(130, 230)) % 360, 120, 255);
    painter.save();
    painter.translate(area.center());
    painter.scale(scale, scale);
    if (card.kind == Kind::Leader)
        paintHalo(painter);

    QLinearGradient hull(-50, -90, 50, 90);
    hull.setStops(
        {{0, mixed(tint, Qt::white, 0.75)}, {0.5, mixed(tint, Qt::white, 0.1)}, {1, mixed(tint, shadow, 0.5)}});
    painter.setBrush(hull);
    painter.setPen(QPen(shadow, 2.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (card.kind == Kind::Support)
        paintDevice(painter, glow, card.race, dice);
    else if (card.race == Race::Slurr)
        paintCreature(painter, glow, dice);
    else if (card.race == Race::Uthron)
        paintMachine(painter, glow, dice);
    else
        paintCraft(painter, glow, dice);
    painter.restore();
}

} // namespace everzone
