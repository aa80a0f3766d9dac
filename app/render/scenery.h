#pragma once

#include "app/render/emblem_dice.h"
#include "core/cards/card.h"

class QColor;
class QPainter;
class QRectF;

namespace everzone {

/// The card's terrains, or space for one that has none yet.
QList<Terrain> terrainsToPaint(const Card& card);

/// A landscape, a seascape or a starfield in shades of one colour.
void paintScenery(QPainter& painter, const QRectF& area, Terrain terrain, const QColor& tint, EmblemDice& dice);

} // namespace everzone
