#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QStringList>

namespace everzone {

/// Refuses to let an export take the place of the open library.
Status refuseLibraryFile(const QString& path, const QString& libraryPath);

/// Cancelled work leaves incomplete contents, which must not be saved. Gives the paths written: this one, or none.
Result<QStringList> writeUnlessCancelled(const QString& path, const QByteArray& contents, const Progress& progress);

} // namespace everzone
