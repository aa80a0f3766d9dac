#include "app/render/pictures/whole_card.h"

#include "app/render/card_face.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace everzone {

void paintWholeCard(QPainter& painter, const QRectF& face, QImage picture)
{
    constexpr double unnoticedStretch = 0.09;
    const bool fillsFace = isCardShaped(picture.size(), unnoticedStretch);
    if (fillsFace && (picture.width() > picture.height()) != (face.width() > face.height()))
        picture = picture.transformed(QTransform().rotate(90));
    QRectF shown(QPointF(), QSizeF(picture.size()).scaled(face.size(), Qt::KeepAspectRatio));
    shown.moveCenter(face.center());
    if (fillsFace)
        shown = face;

    // The painter's own smoothing looks at four pixels only, which makes small print grainy.
    const QTransform toPixels = painter.deviceTransform();
    const QSize pixels(qRound(toPixels.map(QLineF(0, 0, shown.width(), 0)).length()),
                       qRound(toPixels.map(QLineF(0, 0, 0, shown.height())).length()));
    if (!pixels.isEmpty() && pixels.width() < picture.width())
        picture = picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);

    const double radius = std::min(face.width(), face.height()) * 0.05;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setPen(Qt::NoPen);
    if (!fillsFace || picture.hasAlphaChannel()) {
        painter.setBrush(QColor(0x0d111c));
        painter.drawRoundedRect(face, radius, radius);
    }
    // As a brush, since a clip's round corners would be jagged.
    QBrush brush(picture);
    brush.setTransform(QTransform::fromTranslate(shown.left(), shown.top())
                           .scale(shown.width() / picture.width(), shown.height() / picture.height()));
    painter.setBrush(brush);
    painter.drawRoundedRect(shown, radius, radius);
    painter.restore();
}

bool isCardShaped(QSizeF size, double tolerance)
{
    const double ratio = std::min(size.width(), size.height()) / std::max(size.width(), size.height());
    return std::abs(ratio * cardSizeMm.height() / cardSizeMm.width() - 1) <= tolerance;
}

} // namespace everzone
