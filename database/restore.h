#pragma once

#include "database/backups.h"

namespace everzone {

/// Makes the library hold what the backup holds, all of it or nothing; other programs may have the library open.
/// Gives the file in which what it held before is kept: an automatic backup, or the damaged file set aside.
/// That is empty if there was no library.
Result<QString> restoreLibrary(const QString& libraryPath, const QString& backupPath,
                               const Progress* progress = nullptr);

/// The newest automatic backup that passes every check.
std::optional<Backup> latestGoodBackup(const QString& libraryPath);

} // namespace everzone
