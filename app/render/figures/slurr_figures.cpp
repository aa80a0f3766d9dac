#include "app/render/figures/figures.h"

#include <cmath>

namespace everzone::figures {

void paintBeetle(QPainter& painter, const QColor& glow, EmblemDice& dice)
{
    const double girth = dice.between(24, 48);
    const int legs = dice.roll(2, 4);
    for (int leg = 0; leg < legs; ++leg) {
        const double hip = -14 + leg * 60.0 / legs;
        const double knee = hip - 34 + leg * 18;
        const double reach = dice.between(76, 100);
        paintBothSides(
            painter, closedPath({{{10, hip - 8}, {66, knee - 8}, {reach, knee + 42}, {62, knee + 8}, {10, hip + 8}}}));
    }
    const double jaw = dice.between(34, 74);
    QPainterPath pincer({20, -40});
    pincer.quadTo(jaw + 14, -72, dice.between(4, 36), -100);
    pincer.quadTo(jaw - 20, -72, 4, -52);
    paintBothSides(painter, pincer);
    for (int ring = dice.roll(0, 3); ring >= 0; --ring)
        painter.drawEllipse(QPointF(0, 20 + ring * 17), girth - ring * 4, 40 - ring * 5);
    painter.drawEllipse(QPointF(0, -32), 29, 25);
    painter.setBrush(glow);
    paintBothSides(painter, closedPath({{{4, -28}, {23, -45}, {20, -23}}}));
}

void paintFish(QPainter& painter, const QColor& glow, EmblemDice& dice)
{
    const double depth = dice.between(30, 58);
    const double tail = dice.between(30, 66);
    const double gape = dice.between(12, 30);
    painter.drawPath(closedPath({{{-44, 0}, {-100, -tail}, {dice.between(-96, -70), 0}, {-100, tail}}}));
    const int spines = dice.roll(1, 4);
    for (int spine = 0; spine < spines; ++spine) {
        const double root = -30 + spine * 76.0 / spines;
        painter.drawPath(closedPath({{{root, -8}, {root - 14, -depth - 40}, {root + 24 + 52.0 / spines, -20}}}));
    }
    painter.drawPath(closedPath({{{-6, 10}, {-26, depth + 32}, {44, 20}}}));
    QPainterPath body({-62, 0});
    body.cubicTo(-10, -depth * 1.2, 66, -depth * 1.4, 96, -gape);
    for (const QPointF& tooth : QList<QPointF>{{82, 0}, {74, -gape / 2}, {46, 8}, {70, gape}, {80, 6}, {96, gape + 8}})
        body.lineTo(tooth);
    body.cubicTo(60, depth * 1.4, -10, depth * 1.2, -62, 0);
    painter.drawPath(body);
    painter.setBrush(glow);
    painter.drawEllipse(QPointF(44, -depth * 0.45), 12, 12);
    painter.setBrush(QColor(shadow));
    painter.drawEllipse(QPointF(45, -depth * 0.45), 2, 8);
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
        painter.setBrush(QColor(shadow));
        painter.drawEllipse(centre, radius * 0.22, radius * 0.75);
    }
}

} // namespace everzone::figures
