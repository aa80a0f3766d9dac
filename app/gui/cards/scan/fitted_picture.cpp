#include "app/gui/cards/scan/fitted_picture.h"

#include <QPainter>

namespace everzone {

FittedPicture::FittedPicture()
{
    setMinimumSize(160, 160);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void FittedPicture::setPicture(const QImage& picture)
{
    m_picture = picture;
    m_scaled = {};
    update();
}

QRectF FittedPicture::frame() const
{
    constexpr int margin = 7;
    QRect frame({}, m_picture.size().scaled(size() - QSize(2 * margin, 2 * margin), Qt::KeepAspectRatio));
    frame.moveCenter(rect().center());
    return frame;
}

void FittedPicture::paintEvent(QPaintEvent*)
{
    if (m_picture.isNull())
        return;
    const QSize pixels = (frame().size() * devicePixelRatioF()).toSize();
    if (m_scaled.size() != pixels)
        m_scaled = QPixmap::fromImage(m_picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    QPainter painter(this);
    painter.drawPixmap(frame(), m_scaled, m_scaled.rect());
    painter.setRenderHint(QPainter::Antialiasing);
    paintMarks(painter);
}

void FittedPicture::paintMarks(QPainter&) const {}

void FittedPicture::paintOutline(QPainter& painter, const QPolygonF& outline, const QColor& colour, double width)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(QColor(0, 0, 0, 140), width + 2));
    painter.drawPolygon(outline);
    painter.setPen(QPen(colour, width));
    painter.drawPolygon(outline);
}

void FittedPicture::paintTag(QPainter& painter, QPointF bottomLeft, const QString& text, const QColor& colour)
{
    QRectF box({}, QSizeF(painter.fontMetrics().size(0, text)) + QSizeF(10, 0));
    box.moveBottomLeft(bottomLeft);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(Qt::black);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace everzone
