#pragma once

#include "core/base/input_limits.h"
#include "core/base/result.h"

#include <QByteArray>

#include <functional>

class QIODevice;

namespace everzone {

/// The whole file; one larger than `maxBytes` is refused without being read. Errors have the path as their place.
Result<QByteArray> readFile(const QString& path, qint64 maxBytes = limits::cardListBytes);

/// Writes the file whole, or leaves what was there untouched. It never writes over a library.
Status writeFile(const QString& path, const QByteArray& contents);
/// The same for contents too large to hold: `write` puts them into the device.
Status writeFileWith(const QString& path, const std::function<Status(QIODevice&)>& write);

/// For a file that another could not be moved over, which Windows refuses while any program has it open.
Error fileInUseError(const QString& path);

/// For whoever catches std::bad_alloc.
Error outOfMemoryError();

/// A user's text as one file name that is valid on every system and cannot lead out of its folder.
QString safeFileName(const QString& text);

} // namespace everzone
