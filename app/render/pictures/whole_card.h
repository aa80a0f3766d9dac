#pragma once

#include <QImage>

class QPainter;

namespace everzone {

/// Paints the picture of a whole card as the face, with a card's round corners. A card that lies the other way is
/// turned to fit; a picture of another shape is shown in full on a dark ground.
void paintWholeCard(QPainter& painter, const QRectF& face, QImage picture);

/// Whether its proportions, upright or on its side, differ from a card's by at most that fraction.
bool isCardShaped(QSizeF size, double tolerance);

} // namespace everzone
