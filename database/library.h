#pragma once

#include "core/base/result.h"
#include "core/cards/catalogue.h"
#include "database/change.h"

#include <QHash>

#include <memory>

namespace everzone {

class Connection;

/// The user's one file: cards, pictures, decks, formats, matches and events. Use it on the thread that opened it;
/// another thread opens its own.
class Library {
public:
    /// What a file that doesn't exist yet is created with.
    enum class Contents { Starter, Empty, StarterAndExpansion };

    /// Opens, creates or upgrades the file. A damaged file, another program's or a newer one is refused untouched.
    static Result<std::unique_ptr<Library>> open(const QString& path, Contents contents = Contents::Starter);
    /// The same, but a missing file is begun anew even if it has backups, which open() refuses to do.
    static Result<std::unique_ptr<Library>> openOrBegin(const QString& path, Contents contents = Contents::Starter);
    ~Library();
    Q_DISABLE_COPY_MOVE(Library)

    const QString& path() const;

    Result<Catalogue> catalogue();
    Result<QList<CardSet>> sets();
    /// Oldest first.
    Result<QList<Deck>> decks();
    /// The user's own formats, by name.
    Result<QList<Format>> formats();
    Result<QByteArray> picture(const QString& key);

    /// Small values that travel with the library, such as the player's details. Empty if never set.
    QString setting(const QString& key);
    /// The same, but telling a failure from an empty value.
    Result<QString> storedSetting(const QString& key);
    Result<QHash<QString, QString>> settings();
    /// For values whose change is nothing to undo; an empty value removes the key.
    Status setSetting(const QString& key, const QString& value);

    Status apply(const Change& change);

    /// Takes the automatic backup that goes before an import.
    Status backUpBeforeImport();
    /// The same, unless the change only adds decks and formats: deleting them takes that back.
    Status backUpBeforeImport(const Change& change);

    /// Whether another connection has written to the file since the last call.
    bool changedOutside();

    /// For the stores of the other subjects.
    Connection& connection();

private:
    explicit Library(std::unique_ptr<Connection> connection);

    std::unique_ptr<Connection> m_connection;
    qint64 m_dataVersion = 0;
};

} // namespace everzone
