#pragma once

#include "core/base/result.h"

namespace everzone {

/// Text from UTF-8, UTF-16 or UTF-32 (marked or not) or Windows-1252. Line ends are left as they are.
/// Refuses what is not text, and a file that mixes encodings. `encoding`, if given, receives the name of the one found.
Result<QString> decodeText(const QByteArray& bytes, QString* encoding = nullptr);

} // namespace everzone
