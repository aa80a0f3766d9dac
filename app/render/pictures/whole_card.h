#pragma once

#include <QImage>

class QPainter;

namespace everzone {

/// Paints the picture of a whole card as the face, with a card's round corners. A card that lies the other way is
/// turned to fit; a picture of another shape is shown in full on a dark ground.
void paintWholeCard(QPainter& painter, const QRectF& face, QImage picture);

/// Whether it has about the proportions of a card, upright or on its side.
bool isCardShaped(QSizeF size);

} // namespace everzone
