#include "database/format_store.h"

#include "database/errors.h"
#include "database/stored_options.h"

#include <QMap>

#include <algorithm>

namespace everzone {
namespace {

const QString formatColumns = "name, minimum_cards, leader_counts, copy_limit, command_points, options";

Status writeList(Connection& connection, const QString& table, const QVariant& formatId, const QStringList& entries)
{
    RETURN_IF_ERROR(connection.run("DELETE FROM " + table + " WHERE format_id = ?", {formatId}));
    for (int position = 0; position < entries.size(); ++position)
        RETURN_IF_ERROR(
            connection.run("INSERT INTO " + table + " VALUES (?, ?, ?)", {formatId, position, entries[position]}));
    return {};
}

Status writeFormat(Connection& connection, const std::optional<Format>& before, const Format& format)
{
    const QString oldName = before ? before->name : QString();
    const auto namesake =
        connection.value("SELECT 1 FROM formats WHERE name = ? AND name <> ?", {format.name, oldName});
    RETURN_IF_ERROR(namesake);
    if (namesake->isValid())
        return nameTakenError(format.name);

    QVariantList values{format.name,      format.minimumCards,  format.leaderCounts,
                        format.copyLimit, format.commandPoints, storedOptions(format)};
    RETURN_IF_ERROR(
        before ? connection.run("UPDATE formats SET (" + formatColumns + ") = (?, ?, ?, ?, ?, ?) WHERE name = ?",
                                values << oldName)
               : connection.run("INSERT INTO formats (" + formatColumns + ") VALUES (?, ?, ?, ?, ?, ?)", values));
    const auto id = connection.value("SELECT id FROM formats WHERE name = ?", {format.name});
    RETURN_IF_ERROR(id);
    RETURN_IF_ERROR(writeList(connection, "format_banned_cards", *id, format.bannedCodes));
    return writeList(connection, "format_allowed_sets", *id, format.allowedSets);
}

} // namespace

Result<QList<Format>> loadFormats(Connection& connection)
{
    QMap<qint64, Format> byId;
    QMap<qint64, QString> options;
    RETURN_IF_ERROR(connection.read([&]() -> Status {
        RETURN_IF_ERROR(connection.forEachRow("SELECT id, " + formatColumns + " FROM formats", {}, [&](const Row& row) {
            byId.insert(row.id(0), {.name = row.text(1),
                                    .minimumCards = row.number(2),
                                    .leaderCounts = row.number(3) != 0,
                                    .copyLimit = row.number(4),
                                    .commandPoints = row.number(5)});
            options.insert(row.id(0), row.text(6));
        }));
        for (const qint64 id : options.keys())
            RETURN_IF_ERROR(restoreOptions(byId[id], options[id]));
        RETURN_IF_ERROR(connection.forEachRow("SELECT format_id, code FROM format_banned_cards ORDER BY position", {},
                                              [&](const Row& row) { byId[row.id(0)].bannedCodes << row.text(1); }));
        return connection.forEachRow("SELECT format_id, set_name FROM format_allowed_sets ORDER BY position", {},
                                     [&](const Row& row) { byId[row.id(0)].allowedSets << row.text(1); });
    }));
    QList<Format> formats = byId.values();
    std::ranges::sort(formats, {}, [](const Format& format) { return format.name.toCaseFolded(); });
    return formats;
}

Status verifyFormats(Connection& connection, const QList<Edit<Format>>& edits)
{
    if (edits.isEmpty())
        return {};
    const auto stored = loadFormats(connection);
    RETURN_IF_ERROR(stored);
    for (const Edit<Format>& edit : edits) {
        if (edit.before && !stored->contains(*edit.before))
            return changedElsewhereError(edit.before->name);
    }
    return {};
}

Status writeFormats(Connection& connection, const QList<Edit<Format>>& edits)
{
    for (const auto& [before, after] : edits) {
        RETURN_IF_ERROR(after ? writeFormat(connection, before, *after)
                              : connection.run("DELETE FROM formats WHERE name = ?", {before->name}));
    }
    return {};
}

} // namespace everzone
