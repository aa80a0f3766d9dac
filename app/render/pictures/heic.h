#pragma once

#include "core/base/result.h"

#include <QImage>

namespace everzone {

/// Whether the file begins as an iPhone's photos do, whatever its name.
bool isHeic(const QByteArray& bytes);

/// The file's main picture, upright. A program built without libheif refuses it with the id "no-heic".
Result<QImage> readHeic(const QByteArray& bytes);

} // namespace everzone
