#include "database/event_store.h"

#include "core/cards/card_words.h"
#include "core/events/list_steps.h"
#include "database/competition_rows.h"
#include "database/errors.h"
#include "database/stored_options.h"

#include <QMap>

#include <algorithm>

namespace everzone {
namespace {

const QString bannedCard = "banned-card";
const QString allowedSet = "allowed-set";

Tournament tournamentFrom(const Row& row)
{
    return {row.id(0),
            row.text(1),
            QDate::fromString(row.text(2), Qt::ISODate),
            {.name = row.text(3),
             .minimumCards = row.number(4),
             .leaderCounts = row.number(5) != 0,
             .copyLimit = row.number(6),
             .commandPoints = row.number(7)}};
}

void addLine(Registration& registration, const Row& row)
{
    if (row.isNull(6)) {
        registration.lines.append({row.text(3), row.number(2), row.text(4)});
        return;
    }
    registration.lines.append({row.text(3), row.number(2)});
    registration.cards.append({.code = registration.lines.last().code,
                               .name = {row.text(4), row.text(5)},
                               .kind = kindFromId(row.text(6)).value_or(Kind::Unit),
                               .race = raceFromId(row.text(7)).value_or(Race::None),
                               .terrain = Terrains::fromInt(row.number(8)),
                               .resources = row.number(9),
                               .set = row.text(10)});
}

Status insert(Connection& connection, const Tournament& tournament)
{
    const Format& format = tournament.format;
    RETURN_IF_ERROR(connection.run("INSERT INTO events VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                   {tournament.id, tournament.name, tournament.date.toString(Qt::ISODate), format.name,
                                    format.minimumCards, format.leaderCounts, format.copyLimit, format.commandPoints,
                                    storedOptions(format)}));
    for (const auto& [rule, subjects] : {std::pair(bannedCard, format.bannedCodes), {allowedSet, format.allowedSets}}) {
        for (int position = 0; position < subjects.size(); ++position)
            RETURN_IF_ERROR(connection.run("INSERT INTO event_restrictions VALUES (?, ?, ?, ?)",
                                           {tournament.id, rule, position, subjects[position]}));
    }
    return {};
}

Status insert(Connection& connection, const Registration& list)
{
    RETURN_IF_ERROR(connection.run(
        "INSERT INTO registrations VALUES (?, ?, ?, ?, ?, ?, ?)",
        {list.id, list.tournamentId, list.player, list.source, list.deckName, list.failure.it, list.failure.en}));
    auto next = list.cards.begin();
    for (int position = 0; position < list.lines.size(); ++position) {
        const DeckLine& line = list.lines[position];
        const bool isKnown = next != list.cards.end() && next->code == line.code;
        const Card card = isKnown ? *next++ : Card{.name = {line.name}};
        RETURN_IF_ERROR(connection.run("INSERT INTO registration_lines VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                                       {list.id, position, line.count, line.code, card.name.it, card.name.en,
                                        isKnown ? idOf(card.kind) : QVariant(), nullIfEmpty(idOf(card.race)),
                                        card.terrain.toInt(), card.resources, card.set}));
    }
    return {};
}

Status verify(Connection& connection, const QList<Edit<Tournament>>& tournaments,
              const QList<Edit<Registration>>& registrations)
{
    const auto stored = loadTournaments(connection);
    RETURN_IF_ERROR(stored);
    for (const auto& [before, after] : tournaments) {
        if (before && !stored->contains(*before))
            return changedElsewhereError(before->name);
    }
    QMap<qint64, QList<Registration>> lists;
    for (const auto& [before, after] : registrations) {
        if (before && !lists.contains(before->tournamentId)) {
            const auto loaded = loadRegistrations(connection, before->tournamentId);
            RETURN_IF_ERROR(loaded);
            lists.insert(before->tournamentId, *loaded);
        }
        if (before && !lists[before->tournamentId].contains(*before))
            return changedElsewhereError(before->player);
    }
    return {};
}

Error eventChangedError(Connection& connection, qint64 tournamentId)
{
    const auto name = connection.value("SELECT name FROM events WHERE id = ?", {tournamentId});
    return changedElsewhereError(name ? name->toString() : QString());
}

Status verify(Connection& connection, const QList<Edit<events::Competition>>& competitions)
{
    for (const auto& [before, after] : competitions) {
        if (!before)
            continue;
        const auto stored = loadCompetition(connection, before->tournamentId);
        RETURN_IF_ERROR(stored);
        if (*stored != *before)
            return eventChangedError(connection, before->tournamentId);
    }
    return {};
}

/// Without their lines.
Result<QMap<qint64, Registration>> registrationHeads(Connection& connection, qint64 tournamentId)
{
    QMap<qint64, Registration> byId;
    RETURN_IF_ERROR(
        connection.forEachRow("SELECT * FROM registrations WHERE event_id = ?", {tournamentId}, [&](const Row& row) {
            byId.insert(
                row.id(0),
                {row.id(0), row.id(1), row.text(2), row.text(3), row.text(4), {}, {}, {row.text(5), row.text(6)}});
        }));
    return byId;
}

template <typename T>
Status write(Connection& connection, const QString& table, const QList<Edit<T>>& edits)
{
    for (const auto& [before, after] : edits) {
        if (before)
            RETURN_IF_ERROR(connection.run("DELETE FROM " + table + " WHERE id = ?", {before->id}));
        if (after)
            RETURN_IF_ERROR(insert(connection, *after));
    }
    return {};
}

} // namespace

Result<QList<Tournament>> loadTournaments(Connection& connection)
{
    QMap<qint64, Tournament> byId;
    QMap<qint64, QString> options;
    RETURN_IF_ERROR(connection.read([&]() -> Status {
        RETURN_IF_ERROR(connection.forEachRow("SELECT * FROM events", {}, [&](const Row& row) {
            byId.insert(row.id(0), tournamentFrom(row));
            options.insert(row.id(0), row.text(8));
        }));
        for (const qint64 id : options.keys())
            RETURN_IF_ERROR(restoreOptions(byId[id].format, options[id]));
        return connection.forEachRow(
            "SELECT event_id, rule, subject FROM event_restrictions ORDER BY position", {}, [&](const Row& row) {
                Format& format = byId[row.id(0)].format;
                (row.text(1) == bannedCard ? format.bannedCodes : format.allowedSets) << row.text(2);
            });
    }));
    QList<Tournament> tournaments = byId.values();
    std::ranges::sort(tournaments, std::greater(),
                      [](const Tournament& each) { return std::pair(each.date, each.id); });
    return tournaments;
}

Result<QList<Registration>> loadRegistrations(Connection& connection, qint64 tournamentId)
{
    QMap<qint64, Registration> byId;
    RETURN_IF_ERROR(connection.read([&]() -> Status {
        const auto heads = registrationHeads(connection, tournamentId);
        RETURN_IF_ERROR(heads);
        byId = *heads;
        return connection.forEachRow(
            "SELECT * FROM registration_lines WHERE registration_id IN "
            "(SELECT id FROM registrations WHERE event_id = ?) ORDER BY registration_id, position",
            {tournamentId}, [&](const Row& row) { addLine(byId[row.id(0)], row); });
    }));
    return byId.values();
}

Result<events::Competition> loadCompetition(Connection& connection, qint64 tournamentId)
{
    events::Competition competition;
    RETURN_IF_ERROR(connection.read([&]() -> Status {
        const auto stored = storedCompetition(connection, tournamentId);
        RETURN_IF_ERROR(stored);
        const auto lists = registrationHeads(connection, tournamentId);
        RETURN_IF_ERROR(lists);
        competition = *stored;
        events::matchPlayersToLists(competition, lists->values());
        return {};
    }));
    return competition;
}

Result<events::Event> loadEvent(Connection& connection, const Tournament& tournament)
{
    events::Event event{tournament};
    RETURN_IF_ERROR(connection.read([&]() -> Status {
        const auto lists = loadRegistrations(connection, tournament.id);
        RETURN_IF_ERROR(lists);
        const auto competition = loadCompetition(connection, tournament.id);
        RETURN_IF_ERROR(competition);
        event.lists = *lists;
        event.competition = *competition;
        return {};
    }));
    return event;
}

Change changeBetween(const events::Event& before, const events::Event& after)
{
    const auto ifAny = [](const auto& value) { return value.id == 0 ? std::nullopt : std::optional(value); };
    Change change;
    if (before.tournament != after.tournament)
        change.tournaments.append({ifAny(before.tournament), ifAny(after.tournament)});

    QMap<qint64, std::pair<Registration, Registration>> lists;
    for (const Registration& list : before.lists)
        lists[list.id].first = list;
    for (const Registration& list : after.lists)
        lists[list.id].second = list;
    for (const auto& [was, is] : std::as_const(lists)) {
        if (was != is)
            change.registrations.append({ifAny(was), ifAny(is)});
    }

    events::Competition was = before.competition;
    events::Competition is = after.competition;
    was.tournamentId = is.tournamentId = std::max(before.tournament.id, after.tournament.id);
    if (was != is || before.tournament.id != after.tournament.id)
        change.competitions.append({was, is});
    return change;
}

Status writeEvents(Connection& connection, const QList<Edit<Tournament>>& tournaments,
                   const QList<Edit<Registration>>& registrations, const QList<Edit<events::Competition>>& competitions)
{
    if (tournaments.isEmpty() && registrations.isEmpty() && competitions.isEmpty())
        return {};
    RETURN_IF_ERROR(verify(connection, tournaments, registrations));
    RETURN_IF_ERROR(verify(connection, competitions));
    RETURN_IF_ERROR(write(connection, "events", tournaments));
    RETURN_IF_ERROR(write(connection, "registrations", registrations));
    for (const auto& [before, after] : competitions) {
        if (after)
            RETURN_IF_ERROR(writeCompetition(connection, *after));
    }

    // Another program has removed the event that gets a list or a player, or given one to the event that is removed.
    const auto orphan =
        connection.value("SELECT player FROM registrations WHERE event_id NOT IN (SELECT id FROM events) UNION ALL "
                         "SELECT name FROM event_players WHERE event_id NOT IN (SELECT id FROM events)");
    RETURN_IF_ERROR(orphan);
    return orphan->isValid() ? changedElsewhereError(orphan->toString()) : Status();
}

} // namespace everzone
