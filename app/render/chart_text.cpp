#include "app/render/chart_text.h"

#include <QPainter>

namespace everzone {

QFont scaledFont(QFont font, double factor, bool bold)
{
    if (font.pixelSize() > 0)
        font.setPixelSize(std::max(1, qRound(font.pixelSize() * factor)));
    else
        font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(bold);
    return font;
}

void paintChartText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
                    const QColor& colour)
{
    const QFontMetricsF metrics(painter.font(), painter.device());
    painter.setPen(colour);
    painter.drawText(box, static_cast<int>(alignment.toInt()) | Qt::TextSingleLine | Qt::TextDontClip,
                     metrics.elidedText(text, Qt::ElideRight, box.width() + 1));
}

void paintChartTitle(QPainter& painter, const QRectF& area, const QString& title, const QColor& colour)
{
    painter.save();
    painter.setFont(scaledFont(painter.font(), 1, true));
    paintChartText(painter, area, Qt::AlignLeft | Qt::AlignTop, title, colour);
    painter.restore();
}

} // namespace everzone
