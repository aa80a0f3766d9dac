#pragma once

#include "core/base/result.h"

namespace everzone {

/// What a registration sheet's PDF carries in its metadata, so that an organiser can register the PDF itself.
struct SheetStamp {
    QString player;
    QString deckName;
    QString deckCode;
};

/// The stamp as an XMP packet.
QByteArray stampMetadata(const SheetStamp& stamp);

bool isPdf(const QByteArray& bytes);

Result<SheetStamp> readSheetStamp(const QByteArray& pdf);

} // namespace everzone
