#include "app/gui/decks/parts/tile_painting.h"

#include "app/gui/workspace/face_cache.h"
#include "app/render/card_face.h"
#include "app/render/chart_text.h"
#include "app/render/colours.h"

#include <QPainter>
#include <QPixmapCache>

namespace everzone {

void fillRounded(QPainter& painter, const QRectF& area, double radius, const QBrush& brush)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(area, radius, radius);
}

void strokeRounded(QPainter& painter, const QRectF& area, double radius, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(area - QMarginsF(1, 1, 1, 1) * pen.widthF() / 2, radius, radius);
}

void paintLine(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour, double scale,
               bool bold, Qt::Alignment alignment)
{
    const QFont font = painter.font();
    painter.setFont(scaledFont(font, scale, bold));
    paintChartText(painter, area, alignment | Qt::AlignVCenter, text, colour);
    painter.setFont(font);
}

void paintShadedArt(QPainter& painter, const QRectF& area, const Card& card, FaceCache& faces, const QPointF& dark,
                    const QPointF& clear)
{
    const QImage picture = faces.picture(card);
    const double ratio = painter.device()->devicePixelRatio();
    const QSize pixels = (area.size() * ratio).toSize();
    const QString key =
        "art " + QString::number(qHashMulti(0, card.code, int(card.kind), int(card.race), card.terrain.toInt(),
                                            picture.cacheKey(), pixels.width(), pixels.height()));
    QPixmap art;
    if (!QPixmapCache::find(key, &art) && !pixels.isEmpty()) {
        QImage square(pixels, QImage::Format_ARGB32_Premultiplied);
        square.fill(shadeOnArt);
        QPainter artist(&square);
        paintCardArt(artist, square.rect(), card, picture);
        QLinearGradient shade(dark, clear);
        shade.setCoordinateMode(QGradient::ObjectMode);
        shade.setStops({{0, translucent(shadeOnArt, 0.88)}, {1, translucent(shadeOnArt, 0)}});
        artist.fillRect(square.rect(), shade);
        artist.end();

        art = QPixmap(pixels);
        art.fill(Qt::transparent);
        artist.begin(&art);
        artist.setRenderHint(QPainter::Antialiasing);
        fillRounded(artist, art.rect(), 8 * ratio, square);
        artist.end();
        QPixmapCache::insert(key, art);
    }
    painter.drawPixmap(area, art, art.rect());
}

} // namespace everzone
