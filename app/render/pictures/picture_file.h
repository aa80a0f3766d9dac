#pragma once

#include "core/base/result.h"

#include <QImage>

namespace everzone {

/// A PNG, JPEG, WebP, TIFF or HEIC file at full size, turned as the camera noted. One that is damaged, cut short or
/// beyond the limits is refused, with the path as the place. Safe on any thread.
/// With `longestEdge`, a larger picture is scaled down to that, which is much quicker for a JPEG.
Result<QImage> readPictureFile(const QString& path, int longestEdge = 0);

/// The picture, scaled down if an edge is longer than that.
QImage fittedPicture(const QImage& picture, int longestEdge);

/// For a picture that is to be stored as it is: refuses what is no PNG, JPEG or WebP, is cut short, or is larger than
/// 4,096 pixels a side. It decodes no pixels.
Status checkStoredPicture(const QByteArray& bytes);

/// Refuses more pixels than the limit.
Status checkPictureSize(QSize size);
Error unreadablePicture();

/// By the first 64 bytes of a file, whatever its name.
bool beginsAsPicture(const QByteArray& head);
/// By its ending.
bool isPictureFile(const QString& path);
/// Such as "*.png *.jpg".
QString pictureFilePatterns();

} // namespace everzone
