#include "app/render/card_face.h"
#include "app/render/colours.h"
#include "app/render/crest.h"
#include "app/render/icons.h"
#include "app/render/scenery.h"
#include "app/render/sigil.h"

#include <QPainter>

namespace everzone {
namespace {

/// The middle of the picture, in the shape of the area.
void paintCropped(QPainter& painter, const QRectF& area, const QImage& picture)
{
    QRectF part(QPointF(), area.size().scaled(picture.size(), Qt::KeepAspectRatio));
    part.moveCenter(QRectF(picture.rect()).center());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    // The painter's own smoothing looks at four pixels only, which makes a much smaller picture grainy.
    const QSize pixels = painter.deviceTransform().mapRect(QRectF(QPointF(), area.size())).size().toSize();
    const int longEdge = std::max(pixels.width(), pixels.height());
    if (longEdge > 0 && std::max(part.width(), part.height()) > 2 * longEdge)
        painter.drawImage(
            area,
            picture.copy(part.toRect()).scaled(longEdge, longEdge, Qt::KeepAspectRatio, Qt::SmoothTransformation));
    else
        painter.drawImage(area, picture, part);
}

/// Printed cards keep their art between the name and the text.
QImage likelyArtOf(const QImage& card)
{
    const QRectF art(card.width() * 0.1, card.height() * 0.15, card.width() * 0.8, card.height() * 0.4);
    return card.copy(art.toAlignedRect());
}

/// Side by side, each in its own colour.
void paintTerrainBands(QPainter& painter, const QRectF& area, const Card& card, EmblemDice& dice)
{
    const QList<Terrain> terrains = terrainsToPaint(card);
    QRectF band(area.topLeft(), QSizeF(area.width() / static_cast<double>(terrains.size()), area.height()));
    for (const Terrain terrain : terrains) {
        painter.save();
        painter.setClipRect(band, Qt::IntersectClip);
        paintScenery(painter, area, terrain, colourOf(terrain), dice);
        painter.restore();
        band.translate(band.width(), 0);
    }
}

/// The first type stands behind a figure, and the next two in the upper corners. A location has only the corners.
void paintEmblem(QPainter& painter, const QRectF& area, const Card& card)
{
    EmblemDice dice(card.code);
    paintTerrainBands(painter, area, card, dice);
    QStringList types = card.types;
    const double edge = std::min(area.width(), area.height());
    if (!card.isLocation()) {
        QRectF middle = area;
        if (!types.isEmpty()) {
            paintCrest(painter, area + QMarginsF(1, 1, 1, 1) * edge * 0.07, types.takeFirst());
            middle -= QMarginsF(1, 1, 1, 1) * edge * 0.05;
        }
        paintSigil(painter, middle, card, dice);
    }
    const QRectF corners = area - QMarginsF(1, 1, 1, 1) * edge * 0.04;
    QRectF corner(corners.topLeft(), QSizeF(edge, edge) * 0.34);
    for (const QString& type : types.mid(0, 2)) {
        paintCrest(painter, corner, type);
        corner.moveRight(corners.right());
    }
}

} // namespace

void paintCardArt(QPainter& painter, const QRectF& area, const Card& card, const QImage& picture)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setClipRect(area, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    if (picture.isNull())
        paintEmblem(painter, area, card);
    else
        paintCropped(painter, area, card.wholePicture ? likelyArtOf(picture) : picture);
    painter.restore();
}

void paintCardBack(QPainter& painter, const QRectF& area)
{
    QRectF back(QPointF(), cardSizeMm.scaled(area.size(), Qt::KeepAspectRatio));
    back.moveCenter(area.center());
    const double unit = back.width() / cardSizeMm.width();
    const Colours& colours = darkColours();

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    QRadialGradient glow(back.center(), back.height() * 0.6);
    glow.setStops({{0, mixed(colours.accent, colours.window, 0.68)}, {1, colours.window}});
    painter.setPen(QPen(colours.border, unit * 0.8));
    painter.setBrush(glow);
    painter.drawRoundedRect(back - QMarginsF(1, 1, 1, 1) * 0.4 * unit, 3 * unit, 3 * unit);
    painter.setPen(QPen(translucent(colours.accent, 0.5), unit * 0.6));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(back - QMarginsF(4, 4, 4, 4) * unit, 2 * unit, 2 * unit);
    paintIcon(painter, back - QMarginsF(13, 13, 13, 13) * unit, "logo", colours.accent);
    painter.restore();
}

} // namespace everzone
