#pragma once

#include <QImage>
#include <QPointF>

#include <array>

namespace everzone::scan {

/// A card's corners in a picture, clockwise. Side `n` runs from corner `n` to the next.
using Quad = std::array<QPointF, 4>;

/// A card's short side over its long one.
inline constexpr double cardProportion = 63.0 / 88.0;

double lengthOf(QPointF vector);
double cross(QPointF first, QPointF second);

Quad quadOf(const QRectF& rect);
QPointF centreOf(const Quad& quad);
double areaOf(const Quad& quad);
/// The mean lengths of its opposite sides: the width is that of sides 0 and 2.
QSizeF sizeOf(const Quad& quad);
double shortSideOf(const Quad& quad);
/// By what factor its proportion differs from a card's, as a logarithm: 0.02 is 2% off.
double proportionError(const Quad& quad);

/// Whether it is convex and clockwise, as any view of a card's face is.
bool isConvex(const Quad& quad);
bool contains(const Quad& quad, QPointF point);
bool overlap(const Quad& first, const Quad& second);

/// Grown or shrunk about its centre.
Quad resized(const Quad& quad, double factor);
/// The same corners, named so that the card comes out turned clockwise by that many quarters.
Quad turned(const Quad& quad, int quarters);

/// The positions of the cards row by row from the top, and each row from the left.
QList<int> readingOrder(const QList<Quad>& cards);

/// The card seen straight on, in a card's proportion, with the first corner at the top left.
QImage cutOut(const QImage& photo, const Quad& corners);

} // namespace everzone::scan
