#include "database/set_store.h"

#include "database/errors.h"

namespace everzone {
namespace {

Status updateSet(Connection& connection, const CardSet& before, const CardSet& after)
{
    const auto sets = loadSets(connection);
    RETURN_IF_ERROR(sets);
    if (!sets->contains(before))
        return changedElsewhereError(before.name);
    if (before.name != after.name && std::ranges::count(*sets, after.name, &CardSet::name) > 0)
        return nameTakenError(after.name);
    RETURN_IF_ERROR(
        connection.run("UPDATE sets SET name = ?, hidden = ? WHERE name = ?", {after.name, after.hidden, before.name}));
    return connection.run("UPDATE format_allowed_sets SET set_name = ? WHERE set_name = ?", {after.name, before.name});
}

} // namespace

Result<QList<CardSet>> loadSets(Connection& connection)
{
    QList<CardSet> sets;
    RETURN_IF_ERROR(connection.forEachRow("SELECT name, hidden FROM sets ORDER BY name", {}, [&](const Row& row) {
        sets.append({row.text(0), row.number(1) != 0});
    }));
    return sets;
}

Status ensureSet(Connection& connection, const QString& name)
{
    return connection.run("INSERT INTO sets (name) VALUES (?) ON CONFLICT DO NOTHING", {name});
}

Status writeSets(Connection& connection, const QList<Edit<CardSet>>& edits)
{
    for (const auto& [before, after] : edits) {
        if (before && after)
            RETURN_IF_ERROR(updateSet(connection, *before, *after));
        else if (after)
            RETURN_IF_ERROR(connection.run("INSERT INTO sets (name, hidden) VALUES (?, ?) ON CONFLICT DO NOTHING",
                                           {after->name, after->hidden}));
    }
    return {};
}

Status removeSets(Connection& connection, const QList<Edit<CardSet>>& edits)
{
    for (const auto& [before, after] : edits) {
        if (!before || after)
            continue;
        const auto card = connection.value(
            "SELECT 1 FROM cards WHERE set_id = (SELECT id FROM sets WHERE name = ?) LIMIT 1", {before->name});
        RETURN_IF_ERROR(card);
        if (card->isValid())
            return changedElsewhereError(before->name);
        RETURN_IF_ERROR(connection.run("DELETE FROM sets WHERE name = ?", {before->name}));
    }
    return {};
}

} // namespace everzone
