#pragma once

#include "core/cards/card.h"

#include <QHash>
#include <QImage>

namespace everzone {

/// Image files by the cards' `picture` keys, taken from the library beforehand so that any thread can draw with them.
using CardPictures = QHash<QString, QByteArray>;

/// Null if the card has none.
QImage pictureOf(const Card& card, const CardPictures& pictures);

enum class FaceStyle { Colour, InkSaving };

/// The face as an opaque upright image of that width; a location is turned to fit. `corners` shows outside the frame.
QImage uprightFace(const Card& card, const CardPictures& pictures, int pixelsWide, const QColor& corners,
                   FaceStyle style = FaceStyle::Colour);

/// The size of an upright card of that width.
QSize uprightSize(int pixelsWide);

/// `format` is "PNG" or "JPEG".
QByteArray imageBytes(const QImage& image, const char* format);

} // namespace everzone
