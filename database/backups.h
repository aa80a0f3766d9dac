#pragma once

#include "core/base/library_files.h"
#include "core/base/progress.h"
#include "database/connection.h"

#include <QDateTime>

namespace everzone {

enum class BackupReason { Daily, Import, Migration, Restore };

/// An automatic backup: a whole library file in backupFolderOf().
struct Backup {
    QString path;
    QDateTime time;
    BackupReason reason = BackupReason::Daily;
};

QString idOf(BackupReason reason);
QString nameOf(BackupReason reason);

/// Newest first.
QList<Backup> backupsOf(const QString& libraryPath);

/// Writes a verified copy of the library, whole or not at all. A damaged library is refused.
Status writeBackup(Connection& library, const QString& path, const Progress* progress = nullptr);

/// Only a backup that was verified thins out the older ones, so a damaged library never pushes out a good one.
Status takeAutomaticBackup(Connection& library, BackupReason reason,
                           const QDateTime& now = QDateTime::currentDateTime());

/// Takes the day's backup, unless there is one, and clears away what killed programs left beside the library.
Status backUpDaily(Connection& library, const QDateTime& now = QDateTime::currentDateTime());

/// Of backups ordered newest first, those that need not be kept. Those of one reason never push out another's.
QList<Backup> surplusBackups(const QList<Backup>& backups);

} // namespace everzone
