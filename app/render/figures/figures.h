#pragma once

#include "app/render/emblem_dice.h"

#include <QPainter>
#include <QPainterPath>

/// A unit's figure, by race and terrain. Each is drawn in a square from -100 to 100, with the brush and pen of its hull
/// already set; `glow` is the colour of its eyes and lights.
namespace everzone::figures {

inline constexpr QRgb shadow = 0x0a0e19;

void paintTrooper(QPainter& painter, const QColor& glow, EmblemDice& dice);
void paintShip(QPainter& painter, const QColor& glow, EmblemDice& dice);
void paintCraft(QPainter& painter, const QColor& glow, EmblemDice& dice);

void paintBeetle(QPainter& painter, const QColor& glow, EmblemDice& dice);
void paintFish(QPainter& painter, const QColor& glow, EmblemDice& dice);
void paintCreature(QPainter& painter, const QColor& glow, EmblemDice& dice);

void paintMachine(QPainter& painter, const QColor& glow, EmblemDice& dice);
void paintCrab(QPainter& painter, const QColor& glow, EmblemDice& dice);
void paintSatellite(QPainter& painter, const QColor& glow, EmblemDice& dice);

inline void paintBothSides(QPainter& painter, const QPainterPath& rightSide)
{
    painter.drawPath(rightSide);
    painter.drawPath(QTransform::fromScale(-1, 1).map(rightSide));
}

inline QPainterPath closedPath(const QPolygonF& corners)
{
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    return path;
}

inline QPainterPath bevelledBlock(const QRectF& block, double bevel)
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

} // namespace everzone::figures
