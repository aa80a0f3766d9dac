#pragma once

#include "core/cards/card.h"

#include <QBrush>
#include <QRectF>

class QPainter;

/// Strokes that the shelf's tiles and the builder's rows have in common.
namespace everzone {

class FaceCache;

/// Card art is dark in both themes, so what is written on it is always light.
inline const QColor inkOnArt(0xf4f6fb);
inline const QColor shadeOnArt(0x0d111c);

void fillRounded(QPainter& painter, const QRectF& area, double radius, const QBrush& brush);
void strokeRounded(QPainter& painter, const QRectF& area, double radius, const QPen& pen);

/// One line, shortened if need be, in the painter's font at that scale.
void paintLine(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour, double scale = 1,
               bool bold = false, Qt::Alignment alignment = Qt::AlignLeft);

/// The card's art with round corners, darkened from `dark` to `clear` (both in fractions of the area) for a caption.
/// Drawn once per size.
void paintShadedArt(QPainter& painter, const QRectF& area, const Card& card, FaceCache& faces, const QPointF& dark,
                    const QPointF& clear);

} // namespace everzone
