#pragma once

#include "core/cards/card.h"

#include <QImage>

class QPainter;

namespace everzone {

/// A printed card in millimetres, upright.
inline constexpr QSizeF cardSizeMm(63, 88);

/// The card's face with the given short edge: upright, or on its side for a location.
QSizeF faceSize(const Card& card, double shortEdge);

/// Paints the face as large as fits, centred in the area, in the current language. With a null picture it draws an
/// emblem. Vector drawing, so it is sharp on any device; small faces leave out the small print. Safe on any thread.
void paintCardFace(QPainter& painter, const QRectF& area, const Card& card, const QImage& picture = {});

/// Only the picture or emblem, filling the area.
void paintCardArt(QPainter& painter, const QRectF& area, const Card& card, const QImage& picture = {});

/// The upright back of a card, as large as fits.
void paintCardBack(QPainter& painter, const QRectF& area);

} // namespace everzone
