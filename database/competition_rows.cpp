#include "database/competition_rows.h"

#include "core/events/schedule.h"
#include "database/errors.h"

#include <algorithm>
#include <map>

namespace everzone {
namespace {

/// One event's rows of a table: the other columns, by the key's columns after event_id.
struct CompetitionTable {
    QString name;
    QStringList keyColumns;
    std::map<std::vector<qint64>, QVariantList> rows;
};

/// A table comes after those that it refers to.
QList<CompetitionTable> tablesOf(const events::Competition& competition)
{
    CompetitionTable structures{"event_structures"};
    if (const events::Structure& own = competition.structure; own != events::Structure())
        structures.rows[{}] = {idOf(own.system), own.swissRounds, own.cutSize, own.roundMinutes, own.seed};

    CompetitionTable players{"event_players", {"number"}};
    CompetitionTable lists{"player_lists", {"registration_id"}};
    for (const events::Player& player : competition.players) {
        players.rows[{player.id}] = {player.name, player.isWalkIn, player.hasDropped, player.cutSeed};
        for (const qint64 listId : player.listIds)
            lists.rows[{listId}] = {player.id};
    }

    CompetitionTable rounds{"event_rounds", {"number"}};
    CompetitionTable pairings{"pairings", {"round", "table_number"}};
    qint64 number = 0;
    for (const auto& [isCut, tables, clock] : competition.rounds) {
        rounds.rows[{++number}] = {isCut, clock.isRunning() ? clock.runningSince.toMSecsSinceEpoch() : QVariant(),
                                   clock.secondsBefore};
        for (const events::Pairing& each : tables)
            pairings.rows[{number, each.table}] = {each.first, each.isBye() ? QVariant() : each.second,
                                                   idOf(each.score)};
    }

    CompetitionTable mends{"list_mends", {"number"}};
    CompetitionTable mendLines{"list_mend_lines", {"mend", "position"}};
    number = 0;
    for (const events::Mend& mend : competition.mends) {
        mends.rows[{++number}] = {mend.listId, mend.at.toMSecsSinceEpoch(), mend.round, mend.note};
        qint64 position = 0;
        for (const events::Mend::Line& line : mend.lines)
            mendLines.rows[{number, position++}] = {line.code, line.name.it, line.name.en, line.before, line.after};
    }
    return {structures, players, lists, rounds, pairings, mends, mendLines};
}

QVariantList wholeKey(qint64 tournamentId, const std::vector<qint64>& key)
{
    return QVariantList{tournamentId} + QVariantList(key.begin(), key.end());
}

Status deleteRowsGone(Connection& connection, qint64 id, const CompetitionTable& stored, const CompetitionTable& wanted)
{
    const QString sql = "DELETE FROM " + stored.name + " WHERE " +
                        (QStringList{"event_id"} + stored.keyColumns).join(" = ? AND ") + " = ?";
    for (const auto& [key, values] : stored.rows) {
        if (!wanted.rows.contains(key))
            RETURN_IF_ERROR(connection.run(sql, wholeKey(id, key)));
    }
    return {};
}

Status writeRowsChanged(Connection& connection, qint64 id, const CompetitionTable& stored,
                        const CompetitionTable& wanted)
{
    for (const auto& [key, values] : wanted.rows) {
        if (const auto old = stored.rows.find(key); old != stored.rows.end() && old->second == values)
            continue;
        const QVariantList row = wholeKey(id, key) + values;
        RETURN_IF_ERROR(connection.run(
            "REPLACE INTO " + wanted.name + " VALUES (?" + QString(", ?").repeated(row.size() - 1) + ')', row));
    }
    return {};
}

} // namespace

Result<events::Competition> storedCompetition(Connection& connection, qint64 tournamentId)
{
    events::Competition competition{tournamentId};
    QMap<int, events::Player> players;
    QMap<int, events::Round> rounds;
    QMap<int, events::Mend> mends;
    const auto each = [&](const QString& table, const std::function<void(const Row&)>& visit) {
        return connection.forEachRow("SELECT * FROM " + table + " WHERE event_id = ? ORDER BY 2, 3", {tournamentId},
                                     visit);
    };
    RETURN_IF_ERROR(connection.read([&]() -> Status {
        RETURN_IF_ERROR(each("event_structures", [&](const Row& row) {
            competition.structure = {events::systemFromId(row.text(1)).value_or(events::System::Swiss), row.number(2),
                                     row.number(3), row.number(4), row.id(5)};
        }));
        RETURN_IF_ERROR(each("event_players", [&](const Row& row) {
            players[row.number(1)] = {row.number(1),      row.text(2),        {},
                                      row.number(3) != 0, row.number(4) != 0, row.number(5)};
        }));
        RETURN_IF_ERROR(each("player_lists", [&](const Row& row) { players[row.number(2)].listIds += row.id(1); }));
        RETURN_IF_ERROR(each("event_rounds", [&](const Row& row) {
            const QDateTime since = row.isNull(3) ? QDateTime() : QDateTime::fromMSecsSinceEpoch(row.id(3));
            rounds[row.number(1)] = {row.number(2) != 0, {}, {since, row.number(4)}};
        }));
        RETURN_IF_ERROR(each("pairings", [&](const Row& row) {
            rounds[row.number(1)].pairings.append({row.number(2), row.number(3), row.number(4),
                                                   events::scoreFromId(row.text(5)).value_or(events::Score::Pending)});
        }));
        RETURN_IF_ERROR(each("list_mends", [&](const Row& row) {
            mends[row.number(1)] = {row.id(2), QDateTime::fromMSecsSinceEpoch(row.id(3)), row.number(4), row.text(5)};
        }));
        return each("list_mend_lines", [&](const Row& row) {
            mends[row.number(1)].lines.append({row.text(3), {row.text(4), row.text(5)}, row.number(6), row.number(7)});
        });
    }));
    competition.players = players.values();
    competition.rounds = rounds.values();
    competition.mends = mends.values();

    // The steps rely on what the foreign keys promise, and a large file's are not checked when it is opened.
    const auto isSound = [&](const events::Round& round) {
        return !round.pairings.isEmpty() && std::ranges::all_of(round.pairings, [&](const events::Pairing& pairing) {
            return players.contains(pairing.first) && (pairing.isBye() || players.contains(pairing.second));
        });
    };
    if (!std::ranges::all_of(competition.rounds, isSound) ||
        std::ranges::count(competition.players, events::nobody, &events::Player::id) > 0)
        return damagedLibraryError(connection.path());
    return competition;
}

Status writeCompetition(Connection& connection, const events::Competition& competition)
{
    const qint64 id = competition.tournamentId;
    const auto before = storedCompetition(connection, id);
    RETURN_IF_ERROR(before);
    const QList<CompetitionTable> stored = tablesOf(*before);
    const QList<CompetitionTable> wanted = tablesOf(competition);
    for (qsizetype table = stored.size() - 1; table >= 0; --table)
        RETURN_IF_ERROR(deleteRowsGone(connection, id, stored[table], wanted[table]));
    for (qsizetype table = 0; table < stored.size(); ++table)
        RETURN_IF_ERROR(writeRowsChanged(connection, id, stored[table], wanted[table]));
    return {};
}

} // namespace everzone
