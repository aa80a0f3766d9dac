#pragma once

#include "app/gui/workspace/workspace.h"

namespace everzone {

/// Opens the library. If it can't be opened, says why and offers the latest good backup or another library, until
/// one opens or the user gives up, which gives null.
std::unique_ptr<Workspace> openOrRecover(QWidget* parent, QString path);

/// restoreLibrary() behind a progress dialog.
Result<QString> restoreWithProgress(QWidget* parent, const QString& libraryPath, const QString& backupPath);

} // namespace everzone
