#pragma once

#include "core/match/scene.h"

#include <QImage>

class QPainter;

namespace everzone {

/// Whether an upright face of that size would fill it, and could be read.
bool suitsAFace(QSizeF size);

/// For where it would not: a known card's cost, name, terrains and values in legible type, over its picture.
void paintCardTile(QPainter& painter, const QRectF& area, const SceneCard& card, const QImage& picture);

/// The ground of a card's cost: it tells whether an ability has lowered or raised it.
QColor costColour(const SceneCard& card);

} // namespace everzone
