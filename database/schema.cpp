#include "database/schema.h"

#include "core/base/files.h"
#include "core/base/library_files.h"
#include "database/errors.h"

#include <QCoreApplication>
#include <QDir>

namespace everzone {
namespace {

struct Schema {
    Q_DECLARE_TR_FUNCTIONS(Schema)
};

QMap<int, QString> migrationFiles()
{
    QMap<int, QString> files;
    for (const QFileInfo& file : QDir(":/migrations").entryInfoList())
        files.insert(file.fileName().section('_', 0, 0).toInt(), file.filePath());
    return files;
}

Status runScript(Connection& connection, const QString& path)
{
    const auto script = readFile(path);
    RETURN_IF_ERROR(script);
    // The driver takes one statement at a time. Blank lines part them, since a semicolon can stand inside one.
    for (const QString& statement : QString::fromUtf8(*script).remove('\r').split("\n\n", Qt::SkipEmptyParts))
        RETURN_IF_ERROR(connection.run(statement.trimmed()));
    return {};
}

} // namespace

int currentSchemaVersion()
{
    static const int version = migrationFiles().lastKey();
    return version;
}

Result<int> schemaVersionOf(Connection& connection)
{
    int application = 0;
    int version = 0;
    int objects = 0;
    RETURN_IF_ERROR(connection.forEachRow("SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
                                          "FROM pragma_application_id, pragma_user_version",
                                          {}, [&](const Row& row) {
                                              application = row.number(0);
                                              version = row.number(1);
                                              objects = row.number(2);
                                          }));
    if (application == 0 && version == 0 && objects == 0)
        return 0;
    const QString place = QDir::toNativeSeparators(connection.path());
    if (application != libraryApplicationId)
        return Error{"library-foreign",
                     Schema::tr("This is another program's database, not an Everzone library. It was left as it is."),
                     place};
    if (version > currentSchemaVersion())
        return Error{"library-newer",
                     Schema::tr("This library was saved by a newer version of Everzone Deck Builder. It was left as it "
                                "is: update the program to open it."),
                     place};
    if (version < 1)
        return damagedLibraryError(connection.path());
    return version;
}

Result<int> schemaVersionOf(const QString& path)
{
    const bool wasInterrupted = QFileInfo::exists(journalsOf(path).first());
    // SQLite takes a file of one byte for an empty database, and would write over it.
    if (!wasInterrupted && QFileInfo(path).size() == 1)
        return damagedLibraryError(path);
    const auto connection =
        Connection::open(path, wasInterrupted ? Connection::Mode::ReadWrite : Connection::Mode::ReadOnly);
    RETURN_IF_ERROR(connection);
    return schemaVersionOf(**connection);
}

Status migrate(Connection& connection, int version)
{
    return connection.write([&]() -> Status {
        // Read under the lock: another program may have just done the same work.
        const auto stored = schemaVersionOf(connection);
        RETURN_IF_ERROR(stored);
        const auto files = migrationFiles();
        for (auto file = files.upperBound(*stored); file != files.upperBound(std::max(version, *stored)); ++file) {
            RETURN_IF_ERROR(runScript(connection, file.value()));
            RETURN_IF_ERROR(connection.run("PRAGMA user_version = " + QString::number(file.key())));
        }
        return connection.run("PRAGMA application_id = " + QString::number(libraryApplicationId));
    });
}

Status checkIntegrity(Connection& connection)
{
    const auto verdict = connection.value("PRAGMA integrity_check(1)");
    RETURN_IF_ERROR(verdict);
    const auto brokenReference = connection.value("PRAGMA foreign_key_check");
    RETURN_IF_ERROR(brokenReference);
    if (verdict->toString() != "ok" || brokenReference->isValid())
        return damagedLibraryError(connection.path());
    return {};
}

} // namespace everzone
