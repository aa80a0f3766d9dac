#pragma once

#include "app/render/emblem_dice.h"
#include "core/cards/card.h"

class QColor;
class QPainter;
class QRectF;

namespace everzone {

/// A landscape, a seascape or a starfield in shades of one colour.
void paintScenery(QPainter& painter, const QRectF& area, Terrain terrain, const QColor& tint, EmblemDice& dice);

} // namespace everzone
