#pragma once

#include "core/base/result.h"

#include <QByteArray>
#include <QStringList>

namespace everzone {

struct BundledFile {
    QStringList path; ///< Its folders and its name, inside the bundle's folder.
    QByteArray contents;
};

/// Writes every file, or leaves the folder as it was. The folder is made if its parent exists.
/// A path with a part that is not a plain name is refused, so nothing lands outside the folder.
Status writeBundle(const QString& folder, const QList<BundledFile>& files);

} // namespace everzone
