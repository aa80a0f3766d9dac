#include "database/restore.h"

#include "core/base/fill.h"
#include "database/errors.h"
#include "database/schema.h"
#include "database/staged_copy.h"

#include <QCoreApplication>
#include <QDir>

namespace everzone {
namespace {

struct Restore {
    Q_DECLARE_TR_FUNCTIONS(Restore)
};

Result<std::unique_ptr<Connection>> openSound(const QString& path, Connection::Mode mode)
{
    if (!QFileInfo(path).isFile())
        return Error{"file-not-found", Restore::tr("There is no such file."), QDir::toNativeSeparators(path)};
    const auto version = schemaVersionOf(path);
    RETURN_IF_ERROR(version);
    if (*version == 0)
        return damagedLibraryError(path);
    auto connection = Connection::open(path, mode);
    RETURN_IF_ERROR(connection);
    RETURN_IF_ERROR(checkIntegrity(**connection));
    return connection;
}

Status stage(StagedCopy& copy, const QString& backupPath)
{
    const auto backup = openSound(backupPath, Connection::Mode::ReadOnly);
    RETURN_IF_ERROR(backup);
    RETURN_IF_ERROR(copy.fillFrom(**backup));
    const auto staged = Connection::open(copy.path(), Connection::Mode::ReadWrite);
    RETURN_IF_ERROR(staged);
    return migrate(**staged);
}

Result<QStringList> textsOf(Connection& connection, const QString& sql)
{
    QStringList texts;
    RETURN_IF_ERROR(connection.forEachRow(sql, {}, [&](const Row& row) { texts << row.text(0); }));
    return texts;
}

/// Runs each statement that the query composes.
Status runEach(Connection& connection, const QString& query)
{
    const auto statements = textsOf(connection, query);
    RETURN_IF_ERROR(statements);
    for (const QString& statement : *statements)
        RETURN_IF_ERROR(connection.run(statement));
    return {};
}

/// Within one transaction rather than by swapping files, so that a window that has the library open sees the change.
Status copyTables(Connection& library, const QString& sourcePath)
{
    RETURN_IF_ERROR(library.run("PRAGMA foreign_keys = OFF"));
    RETURN_IF_ERROR(library.run("ATTACH ? AS source", {sourcePath}));
    const QString tables = " WHERE type = 'table' AND name NOT GLOB 'sqlite_*'";
    return library.write([&]() -> Status {
        RETURN_IF_ERROR(
            runEach(library, R"(SELECT printf('DROP TABLE main."%w"', name) FROM main.sqlite_master)" + tables));
        RETURN_IF_ERROR(runEach(library, "SELECT sql FROM source.sqlite_master" + tables));
        RETURN_IF_ERROR(
            runEach(library, R"(SELECT printf('INSERT INTO main."%w" SELECT * FROM source."%w"', name, name) )"
                             "FROM source.sqlite_master" +
                                 tables));
        RETURN_IF_ERROR(runEach(
            library, "SELECT sql FROM source.sqlite_master WHERE type IN ('index', 'trigger') AND sql NOTNULL"));
        return library.run("PRAGMA user_version = " + QString::number(currentSchemaVersion()));
    });
}

Result<QString> restoreOverSoundFile(Connection& library, const StagedCopy& copy)
{
    RETURN_IF_ERROR(takeAutomaticBackup(library, BackupReason::Restore));
    RETURN_IF_ERROR(copyTables(library, copy.path()));
    const QList<Backup> backups = backupsOf(library.path());
    const auto kept = std::ranges::find(backups, BackupReason::Restore, &Backup::reason);
    return kept == backups.end() ? QString() : kept->path;
}

Result<QString> restoreOverBadFile(const QString& libraryPath, StagedCopy& copy)
{
    const QString aside = libraryPath + ".set-aside-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmsszzz");
    // A copy, so that a kill before the next step leaves a file here and no new library is begun in its place.
    QFile damaged(libraryPath);
    if (!damaged.copy(aside))
        return Error{"file-unwritable",
                     fill(Restore::tr("The damaged file can't be set aside (%1), so nothing was changed."),
                          damaged.errorString()),
                     QDir::toNativeSeparators(aside)};
    // The old file's journal must never be played into the new one.
    const QStringList journals = journalsOf(libraryPath);
    const auto asideOf = [&](const QString& journal) { return aside + journal.mid(libraryPath.size()); };
    for (const QString& journal : journals)
        QFile::rename(journal, asideOf(journal));
    const Status placed = copy.putInPlace();
    if (placed)
        return aside;
    for (const QString& journal : journals)
        QFile::rename(asideOf(journal), journal);
    QFile::remove(aside);
    return placed.error();
}

} // namespace

Result<QString> restoreLibrary(const QString& libraryPath, const QString& backupPath, const Progress* progress)
{
    const QFileInfo file(pathPastLinks(libraryPath));
    file.absoluteDir().mkpath(".");
    StagedCopy copy(libraryPath);
    RETURN_IF_ERROR(stage(copy, backupPath));
    if (progress && progress->cancelled)
        return cancelledError();
    if (!file.exists()) {
        RETURN_IF_ERROR(copy.putInPlace());
        return QString();
    }
    const auto library = openSound(libraryPath, Connection::Mode::ReadWrite);
    if (library)
        return restoreOverSoundFile(**library, copy);
    if (isBadLibraryFile(library.error()))
        return restoreOverBadFile(file.absoluteFilePath(), copy);
    return library.error();
}

std::optional<Backup> latestGoodBackup(const QString& libraryPath)
{
    for (const Backup& backup : backupsOf(libraryPath)) {
        if (openSound(backup.path, Connection::Mode::ReadOnly))
            return backup;
    }
    return std::nullopt;
}

} // namespace everzone
