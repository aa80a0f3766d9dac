#pragma once

#include "core/base/result.h"
#include "core/decks/format.h"

#include <QJsonObject>

namespace everzone {

/// What a format file holds; docs/formats/format-file.md has the keys.
QJsonObject formatToJson(const Format& format);

/// A key left out has its standard value. An unknown key is refused: a misspelt one would drop a rule in silence.
/// A file named "Standard" with the standard rules gives the standard format.
Result<Format> readFormat(const QByteArray& bytes);

/// The same from a file. Errors have the path as their place.
Result<Format> readFormatFile(const QString& path);

} // namespace everzone
