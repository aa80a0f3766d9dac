#pragma once

#include "app/render/pictures/picture_file.h"

namespace everzone {

/// A picture as the library stores it: upright, and no larger than printing needs.
Result<QByteArray> pictureFromFile(const QString& path);
Result<QByteArray> pictureFromImage(QImage image);

} // namespace everzone
