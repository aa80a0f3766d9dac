#pragma once

#include "app/render/emblem_dice.h"
#include "core/cards/card.h"

class QPainter;
class QRectF;

namespace everzone {

/// The figure in the middle of an emblem: a Numan craft, a Slurr creature, an Uthron machine, or a support's device.
void paintSigil(QPainter& painter, const QRectF& area, const Card& card, EmblemDice& dice);

} // namespace everzone
