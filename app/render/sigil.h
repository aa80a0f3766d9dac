#pragma once

#include "app/render/emblem_dice.h"
#include "core/cards/card.h"

class QPainter;
class QRectF;

namespace everzone {

/// The figure in the middle of an emblem: a unit of its race for one of its terrains, or a support's device.
void paintSigil(QPainter& painter, const QRectF& area, const Card& card, EmblemDice& dice);

} // namespace everzone
