#pragma once

#include "core/exchange/deck_lists/sheet_stamp.h"

#include <QImage>

namespace everzone::scan {

/// The deck code in each QR code of the picture, which may be a photo at any angle, with the player's name if a name
/// tag can be read beside it. QR codes that hold anything else are passed over.
QList<SheetStamp> deckMarksIn(const QImage& picture);

} // namespace everzone::scan
