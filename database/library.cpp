#include "database/library.h"

#include "database/backups.h"
#include "database/card_store.h"
#include "database/deck_store.h"
#include "database/errors.h"
#include "database/event_store.h"
#include "database/expansion.h"
#include "database/format_store.h"
#include "database/picture_store.h"
#include "database/schema.h"
#include "database/set_store.h"
#include "database/starter.h"

#include <QDir>

namespace everzone {
namespace {

/// A file up to this size is checked whole each time it is opened, in a few milliseconds. A larger one is checked
/// as it is read, and whole before each backup.
constexpr qint64 alwaysCheckedBytes = qint64{2} * 1024 * 1024;

Status create(Library& library, Library::Contents contents)
{
    Connection& connection = library.connection();
    return connection.write([&]() -> Status {
        const auto version = schemaVersionOf(connection);
        RETURN_IF_ERROR(version);
        RETURN_IF_ERROR(migrate(connection));
        const bool anotherProgramWasFirst = *version > 0;
        if (anotherProgramWasFirst)
            return {};
        // Whoever asks for a library without the expansion needs no offer of it.
        RETURN_IF_ERROR(library.setSetting(expansionOfferedSetting, "yes"));
        if (contents == Library::Contents::Empty)
            return {};
        const auto starter = starterContents();
        RETURN_IF_ERROR(starter);
        RETURN_IF_ERROR(library.apply(*starter));
        return contents == Library::Contents::StarterAndExpansion ? addExpansion(library) : Status();
    });
}

Status upgrade(Connection& connection)
{
    RETURN_IF_ERROR(takeAutomaticBackup(connection, BackupReason::Migration));
    return migrate(connection);
}

} // namespace

Library::Library(std::unique_ptr<Connection> connection) : m_connection(std::move(connection)) {}

Library::~Library() = default;

Result<std::unique_ptr<Library>> Library::open(const QString& path, Contents contents)
{
    // Asked twice, since another program may be creating the library and its first backup just now.
    if (!QFileInfo::exists(path) && !backupsOf(path).isEmpty() && !QFileInfo::exists(path))
        return missingLibraryError(path);
    return openOrBegin(path, contents);
}

Result<std::unique_ptr<Library>> Library::openOrBegin(const QString& path, Contents contents)
{
    const QFileInfo file(path);
    const Result<int> version = file.exists() ? schemaVersionOf(path) : Result<int>(0);
    RETURN_IF_ERROR(version);
    // An empty file with backups beside it is a library that lost its contents, not one to begin anew.
    if (*version == 0 && file.exists() && !backupsOf(path).isEmpty())
        return damagedLibraryError(path);
    file.absoluteDir().mkpath(".");
    auto connection = Connection::open(path, Connection::Mode::ReadWrite);
    RETURN_IF_ERROR(connection);
    std::unique_ptr<Library> library(new Library(*std::move(connection)));

    if (*version == 0)
        RETURN_IF_ERROR(create(*library, contents));
    else if (*version < currentSchemaVersion())
        RETURN_IF_ERROR(upgrade(library->connection()));
    else if (file.size() <= alwaysCheckedBytes)
        RETURN_IF_ERROR(checkIntegrity(library->connection()));
    library->changedOutside();
    return library;
}

const QString& Library::path() const
{
    return m_connection->path();
}

Result<Catalogue> Library::catalogue()
{
    return loadCatalogue(*m_connection);
}

Result<QList<CardSet>> Library::sets()
{
    return loadSets(*m_connection);
}

Result<QList<Deck>> Library::decks()
{
    return loadDecks(*m_connection);
}

Result<QList<Format>> Library::formats()
{
    return loadFormats(*m_connection);
}

Result<QByteArray> Library::picture(const QString& key)
{
    return loadPicture(*m_connection, key);
}

QString Library::setting(const QString& key)
{
    const auto value = storedSetting(key);
    return value ? *value : QString();
}

Result<QString> Library::storedSetting(const QString& key)
{
    const auto value = m_connection->value("SELECT value FROM settings WHERE key = ?", {key});
    RETURN_IF_ERROR(value);
    return value->toString();
}

Result<QHash<QString, QString>> Library::settings()
{
    QHash<QString, QString> values;
    RETURN_IF_ERROR(m_connection->forEachRow("SELECT key, value FROM settings", {},
                                             [&](const Row& row) { values.insert(row.text(0), row.text(1)); }));
    return values;
}

Status Library::setSetting(const QString& key, const QString& value)
{
    return value.isEmpty() ? m_connection->run("DELETE FROM settings WHERE key = ?", {key})
                           : m_connection->run("REPLACE INTO settings (key, value) VALUES (?, ?)", {key, value});
}

Status Library::apply(const Change& change)
{
    Connection& connection = *m_connection;
    return connection.write([&]() -> Status {
        RETURN_IF_ERROR(verifyCards(connection, change.cards));
        RETURN_IF_ERROR(verifyFormats(connection, change.formats));
        RETURN_IF_ERROR(verifyDecks(connection, change.decks));

        RETURN_IF_ERROR(writePictures(connection, change.pictures));
        RETURN_IF_ERROR(writeSets(connection, change.sets));
        RETURN_IF_ERROR(writeCards(connection, change.cards));
        RETURN_IF_ERROR(removeSets(connection, change.sets));
        RETURN_IF_ERROR(writeFormats(connection, change.formats));
        RETURN_IF_ERROR(writeDecks(connection, change.decks));
        RETURN_IF_ERROR(writeEvents(connection, change.tournaments, change.registrations, change.competitions));
        for (const auto& [before, after] : change.settings)
            RETURN_IF_ERROR(after ? setSetting(after->key, after->value) : setSetting(before->key, {}));
        return {};
    });
}

Status Library::backUpBeforeImport()
{
    return takeAutomaticBackup(*m_connection, BackupReason::Import);
}

Status Library::backUpBeforeImport(const Change& change)
{
    Change rest = change;
    rest.decks.removeIf([](const Edit<Deck>& edit) { return !edit.before; });
    rest.formats.removeIf([](const Edit<Format>& edit) { return !edit.before; });
    return rest.isEmpty() ? Status() : backUpBeforeImport();
}

bool Library::changedOutside()
{
    const auto version = m_connection->valueWithoutWaiting("PRAGMA data_version");
    return version && std::exchange(m_dataVersion, version->toLongLong()) != version->toLongLong();
}

Connection& Library::connection()
{
    return *m_connection;
}

} // namespace everzone
