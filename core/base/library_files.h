#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace everzone {

/// "EVZN" in the header of a library's file.
constexpr int libraryApplicationId = 0x45565a4e;

/// The absolute path of the file itself, past any links to it, even if it is missing.
QString pathPastLinks(const QString& path);

/// The files that SQLite may keep beside a database, its journal first. They lie beside the file, not beside a link.
QStringList journalsOf(const QString& databasePath);

QString backupFolderOf(const QString& libraryPath);

/// Refuses a path that leads to a library's journal, whether or not that exists just now.
Status refuseAnyJournal(const QString& path);
/// Refuses that, and a path that leads to any library or backup.
Status refuseAnyLibrary(const QString& path);

} // namespace everzone
