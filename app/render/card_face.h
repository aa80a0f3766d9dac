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
/// emblem, and a picture of the whole card takes the face's place. Vector drawing, so it is sharp on any device; small
/// faces leave out the small print. Safe on any thread.
void paintCardFace(QPainter& painter, const QRectF& area, const Card& card, const QImage& picture = {});

/// The face on white, in thin lines and without any picture.
void paintInkSavingFace(QPainter& painter, const QRectF& area, const Card& card);

/// The card's numbers in large type, over the face painted in that area, where a scan's own are too small to read.
void paintCardValues(QPainter& painter, const QRectF& area, const Card& card);

/// Only the picture or emblem, filling the area.
void paintCardArt(QPainter& painter, const QRectF& area, const Card& card, const QImage& picture = {});

/// The upright back of a card, as large as fits.
void paintCardBack(QPainter& painter, const QRectF& area);

} // namespace everzone
