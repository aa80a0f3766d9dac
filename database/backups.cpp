#include "database/backups.h"

#include "database/errors.h"
#include "database/picture_store.h"
#include "database/staged_copy.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace everzone {
namespace {

struct Backups {
    Q_DECLARE_TR_FUNCTIONS(Backups)
};

constexpr std::array allReasons{BackupReason::Daily, BackupReason::Import, BackupReason::Migration,
                                BackupReason::Restore};

constexpr int newestKept = 10;
constexpr int daysKept = 7;
constexpr int weeksKept = 8;
constexpr int monthsKept = 24;

/// ISO 8601 in UTC, without the colons that Windows forbids in a name.
QString fileNameOf(const QDateTime& time, BackupReason reason)
{
    return time.toUTC().toString(Qt::ISODateWithMs).remove(':') + '-' + idOf(reason) + ".db";
}

std::optional<Backup> backupOf(const QFileInfo& file)
{
    static const QRegularExpression name(R"(^(\d{4}-\d\d-\d\dT\d\d)(\d\d)(\d\d\.\d{3}Z)-(\w+)\.db$)");
    const auto match = name.match(file.fileName());
    const auto time = QDateTime::fromString(match.capturedTexts().mid(1, 3).join(':'), Qt::ISODateWithMs);
    for (const BackupReason reason : allReasons) {
        if (time.isValid() && idOf(reason) == match.captured(4))
            return Backup{file.absoluteFilePath(), time.toLocalTime(), reason};
    }
    return std::nullopt;
}

/// Keeps the first backup of each of the latest periods that have one. Counting only those means that a long
/// absence costs no backups; keeping the first means that a day's mistakes don't replace the state before them.
void keepOnePerPeriod(const QList<Backup>& backups, int periods, qint64 (*periodOf)(QDate), QSet<QString>& kept)
{
    for (qsizetype at = 0; at < backups.size() && periods > 0; ++at) {
        if (at + 1 == backups.size() || periodOf(backups[at + 1].time.date()) != periodOf(backups[at].time.date())) {
            kept.insert(backups[at].path);
            --periods;
        }
    }
}

/// Closing the folder also covers the backups that were taken before the library was made private.
void keepAsPrivateAs(const QString& libraryPath, const QString& folder)
{
    const QFile::Permissions library = QFile::permissions(libraryPath);
    QFile::Permissions allowed = QFile::permissions(folder);
    if (!library.testFlag(QFile::ReadGroup))
        allowed &= ~(QFile::ReadGroup | QFile::WriteGroup | QFile::ExeGroup);
    if (!library.testFlag(QFile::ReadOther))
        allowed &= ~(QFile::ReadOther | QFile::WriteOther | QFile::ExeOther);
    QFile::setPermissions(folder, allowed);
}

} // namespace

QString idOf(BackupReason reason)
{
    static const std::array<QString, allReasons.size()> ids{"daily", "import", "migration", "restore"};
    return ids[static_cast<int>(reason)];
}

QString nameOf(BackupReason reason)
{
    switch (reason) {
    case BackupReason::Daily:
        return Backups::tr("Daily");
    case BackupReason::Import:
        return Backups::tr("Before an import");
    case BackupReason::Migration:
        return Backups::tr("Before an update");
    case BackupReason::Restore:
        return Backups::tr("Before a restore");
    }
    return {};
}

QList<Backup> backupsOf(const QString& libraryPath)
{
    // A library that is opened by a link may have been opened by its own name too.
    QStringList folders{backupFolderOf(libraryPath)};
    if (QFileInfo(libraryPath).isSymLink())
        folders << backupFolderOf(pathPastLinks(libraryPath));
    QList<Backup> backups;
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(folder).entryInfoList(QDir::Files, QDir::Name | QDir::Reversed)) {
            if (const auto backup = backupOf(file))
                backups.append(*backup);
        }
    }
    std::ranges::stable_sort(backups, std::greater(), &Backup::time);
    return backups;
}

Status writeBackup(Connection& library, const QString& path, const Progress* progress)
{
    if (QFileInfo(path) == QFileInfo(library.path()))
        return Error{"backup-over-library",
                     Backups::tr("This is the library itself. Choose another file for the backup."),
                     QDir::toNativeSeparators(path)};
    RETURN_IF_ERROR(refuseAnyJournal(path));
    StagedCopy copy(path);
    RETURN_IF_ERROR(copy.fillFrom(library));
    return progress && progress->cancelled ? cancelledError() : copy.putInPlace();
}

Status takeAutomaticBackup(Connection& library, BackupReason reason, const QDateTime& now)
{
    // The change that the backup is for would fail, and that is the better thing to say.
    if (!QFileInfo(library.path()).isWritable())
        return readOnlyLibraryError(library.path());
    const QDir folder(backupFolderOf(library.path()));
    folder.mkpath(".");
    keepAsPrivateAs(library.path(), folder.path());
    const QString path = folder.filePath(fileNameOf(now, reason));
    RETURN_IF_ERROR(writeBackup(library, path));
    for (const Backup& backup : surplusBackups(backupsOf(library.path()))) {
        // With a clock that was set back, the new backup looks like an old one.
        if (backup.path != path)
            QFile::remove(backup.path);
    }
    return {};
}

Status backUpDaily(Connection& library, const QDateTime& now)
{
    StagedCopy::removeLeftovers(QFileInfo(pathPastLinks(library.path())).dir());
    StagedCopy::removeLeftovers(QDir(backupFolderOf(library.path())));
    const auto isToday = [&](const Backup& backup) { return backup.time.date() == now.toLocalTime().date(); };
    if (std::ranges::any_of(backupsOf(library.path()), isToday))
        return {};
    RETURN_IF_ERROR(takeAutomaticBackup(library, BackupReason::Daily, now));
    return dropUnusedPictures(library, now);
}

QList<Backup> surplusBackups(const QList<Backup>& backups)
{
    QSet<QString> kept;
    std::array<int, allReasons.size()> seen{};
    for (const Backup& backup : backups) {
        if (seen[static_cast<int>(backup.reason)]++ < newestKept)
            kept.insert(backup.path);
    }
    keepOnePerPeriod(
        backups, daysKept, [](QDate date) { return date.toJulianDay(); }, kept);
    keepOnePerPeriod(
        backups, weeksKept, [](QDate date) { return date.toJulianDay() / 7; }, kept);
    keepOnePerPeriod(
        backups, monthsKept, [](QDate date) { return qint64{date.year()} * 12 + date.month(); }, kept);
    QList<Backup> surplus = backups;
    surplus.removeIf([&](const Backup& backup) { return kept.contains(backup.path); });
    return surplus;
}

} // namespace everzone
