#include "app/render/figures/figures.h"

namespace everzone::figures {

void paintTrooper(QPainter& painter, const QColor& glow, EmblemDice& dice)
{
    const double shoulders = dice.between(58, 88);
    const double helmet = dice.between(32, 46);
    const double horn = dice.between(-100, -50);
    const double spread = dice.between(-helmet, 34);
    paintBothSides(painter, closedPath({{{helmet - 22, -40}, {helmet + spread, horn}, {helmet + 2, -10}}}));
    paintBothSides(painter, closedPath({{{0, 16}, {shoulders - 14, 36}, {shoulders - 22, 90}, {0, 98}}}));
    paintBothSides(painter, bevelledBlock({shoulders - 34, 28, 40, dice.between(30, 52)}, 12));
    QPainterPath head({0, -68});
    head.cubicTo(helmet * 1.3, -68, helmet * 1.15, 0, helmet * 0.7, 22);
    head.lineTo(0, dice.between(26, 48));
    head.lineTo(-helmet * 0.7, 22);
    head.cubicTo(-helmet * 1.15, 0, -helmet * 1.3, -68, 0, -68);
    painter.drawPath(head);
    painter.setBrush(glow);
    const double brow = dice.between(-36, -22);
    const double chin = dice.between(-8, 18);
    painter.drawPath(closedPath(
        {{{-helmet * 0.8, brow}, {0, -26}, {helmet * 0.8, brow}, {helmet * 0.6, -8}, {0, chin}, {-helmet * 0.6, -8}}}));
}

void paintShip(QPainter& painter, const QColor& glow, EmblemDice& dice)
{
    const int masts = dice.roll(1, 3);
    const bool hasSails = dice.roll(0, 1) == 1;
    const double width = 130.0 / masts;
    for (int mast = 0; mast < masts; ++mast) {
        const double left = -70 + mast * width;
        const double top = dice.between(-96, -46);
        if (hasSails) {
            QPainterPath sail({left + 6, 18});
            sail.quadTo(left + width * 0.4, top / 2, left + width * 0.2, top);
            sail.quadTo(left + width * 1.05, top / 2, left + width, 18);
            sail.closeSubpath();
            painter.drawPath(sail);
        } else {
            painter.drawPath(bevelledBlock({left + width / 2, top / 2 + 14, width / 2 + 34, 8}, 1));
            painter.drawPath(bevelledBlock({QPointF(left + width / 2 - 8, top), QPointF(left + width / 2 + 6, 0)}, 2));
            painter.drawPath(bevelledBlock({QPointF(left + 6, top / 2), QPointF(left + width - 4, 36)}, 8));
        }
    }
    const double bow = dice.between(4, 24);
    painter.drawPath(closedPath({{{-94, 20}, {-56, 28}, {52, 28}, {100, bow}, {62, 72}, {-74, 72}}}));
    painter.setBrush(glow);
    for (int port = -1; port <= 1; ++port)
        painter.drawEllipse(QPointF(port * 36 - 4, 49), 9, 9);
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

} // namespace everzone::figures
