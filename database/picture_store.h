#pragma once

#include "database/connection.h"

#include <QMap>

class QDateTime;

namespace everzone {

/// Empty if the library has no such picture.
Result<QByteArray> loadPicture(Connection& connection, const QString& key);
Status writePictures(Connection& connection, const QMap<QString, QByteArray>& pictures);

/// Drops the pictures that no card has had for a month. Until then an undo may want them back.
Status dropUnusedPictures(Connection& connection, const QDateTime& now);

} // namespace everzone
