#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QList>

#include <functional>

class QIODevice;

namespace everzone {

struct ZipEntry {
    QString name;
    qint64 size = 0;
    /// Called when the entry's turn comes. An error of its own ends the writing, and is handed on.
    std::function<Result<QByteArray>()> load;
    bool isCompressed = false;
};

/// The device must be empty, and able to seek.
Status writeZip(QIODevice& file, const QList<ZipEntry>& entries);

} // namespace everzone
