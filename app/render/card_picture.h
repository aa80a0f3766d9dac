#pragma once

#include "core/base/result.h"

#include <QImage>

namespace everzone {

/// A PNG, JPEG or WebP file as the library stores it: turned as the camera noted, and no larger than printing needs.
Result<QByteArray> pictureFromFile(const QString& path);
Result<QByteArray> pictureFromImage(QImage image);

/// By its ending.
bool isPictureFile(const QString& path);
/// Such as "*.png *.jpg".
QString pictureFilePatterns();

} // namespace everzone
