#include "app/render/figures/figures.h"

namespace everzone::figures {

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

void paintCrab(QPainter& painter, const QColor& glow, EmblemDice& dice)
{
    const double shell = dice.between(38, 60);
    const int legs = dice.roll(1, 3);
    for (int leg = 0; leg < legs; ++leg) {
        const double foot = 96 - leg * 28;
        paintBothSides(painter,
                       closedPath({{{10, 16}, {foot, 30 + leg * 12.0}, {foot - 6, 92}, {foot - 20, 52}, {10, 40}}}));
    }
    const double claw = dice.between(18, 30);
    const double wrist = dice.between(-40, -14);
    const double tip = wrist - claw * 2.1;
    paintBothSides(painter, closedPath({{{20, 6}, {62, wrist - 6}, {78, wrist}, {40, 26}}}));
    paintBothSides(painter, closedPath({{{68, wrist + 8},
                                         {68 - claw, wrist - claw * 0.7},
                                         {60, tip},
                                         {68, wrist - claw * 0.8},
                                         {78, tip},
                                         {68 + claw, wrist - claw * 0.7}}}));
    const double top = dice.between(-30, -8);
    painter.drawPath(bevelledBlock({QPointF(-shell, top), QPointF(shell, 54)}, dice.between(10, 28)));
    painter.setBrush(glow);
    const double apart = dice.roll(0, 1) * shell * 0.45;
    for (const double across : {-apart, apart})
        painter.drawEllipse(QPointF(across, top + 28), 17 - apart / 5, 17 - apart / 5);
}

void paintSatellite(QPainter& painter, const QColor& glow, EmblemDice& dice)
{
    const int wings = dice.roll(2, 4);
    const double breadth = dice.between(16, 56 - wings * 6);
    const double core = dice.between(26, 40);
    painter.rotate(dice.between(-40, 40));
    for (int wing = 0; wing < wings; ++wing) {
        painter.drawPath(bevelledBlock({0, -6, 60, 12}, 0));
        for (const double from : {46, 71})
            painter.drawPath(bevelledBlock({from, -breadth, 24, 2 * breadth}, 3));
        painter.rotate(360.0 / wings);
    }
    painter.drawPath(bevelledBlock({-core, -core, 2 * core, 2 * core}, dice.between(4, core * 0.6)));
    painter.setBrush(glow);
    painter.drawEllipse(QPointF(), core * 0.6, core * 0.6);
    painter.setBrush(QColor(shadow));
    painter.drawEllipse(QPointF(), core * 0.2, core * 0.2);
}

} // namespace everzone::figures
