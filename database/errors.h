#pragma once

#include "core/base/result.h"

namespace everzone {

/// SQLite's result code in a player's words.
Error databaseError(int sqliteCode, const QString& detail, const QString& path);

Error readOnlyLibraryError(const QString& path);
Error damagedLibraryError(const QString& path);
/// The file is gone, but its backups are there.
Error missingLibraryError(const QString& path);

/// The `before` of an edit is no longer what the library holds.
Error changedElsewhereError(const QString& name);

Error nameTakenError(const QString& name);

/// The user asked for it, so there is nothing to tell them.
Error cancelledError();

/// Whether someone else holds the file, which passes.
bool isLockedError(const Error& error);

/// Whether the file itself is at fault (damaged, missing, foreign or too new), so that a backup is the way out.
bool isBadLibraryFile(const Error& error);

} // namespace everzone
