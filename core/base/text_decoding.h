#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace everzone {

/// Text from the encoding that is `named`, by any name that ICU knows; with no name, from Unicode or else Windows-1252.
/// Line ends are left as they are. Refuses what is not text, and bytes that the encoding doesn't have. `encoding`, if
/// given, receives the name of the one used.
Result<QString> decodeText(const QByteArray& bytes, QString* encoding = nullptr, const QString& named = {});

/// The encodings worth offering by name: those that spreadsheets and editors write in Western Europe.
QStringList commonEncodings();

} // namespace everzone
