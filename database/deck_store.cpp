#include "database/deck_store.h"

#include "core/cards/card_words.h"
#include "database/deck_lines.h"
#include "database/errors.h"
#include "database/version_store.h"

#include <algorithm>

namespace everzone {
namespace {

const QString selectDecks = "SELECT decks.id, decks.name, race, formats.name, notes "
                            "FROM decks LEFT JOIN formats ON formats.id = format_id WHERE NOT deleted";

Deck deckOf(const Row& row)
{
    return {.id = row.id(0),
            .name = row.text(1),
            .race = raceFromId(row.text(2)).value_or(Race::None),
            .format = row.text(3),
            .notes = row.text(4)};
}

bool sameDeck(const Deck& left, const Deck& right)
{
    return left.name == right.name && left.race == right.race &&
           left.format.compare(right.format, Qt::CaseInsensitive) == 0 && left.tags == right.tags &&
           left.notes == right.notes && sameLines(left.lines, right.lines) && sameLines(left.maybe, right.maybe);
}

Status writeDeck(Connection& connection, const Deck& deck)
{
    const auto namesake =
        connection.value("SELECT 1 FROM decks WHERE name = ? AND id <> ? AND NOT deleted", {deck.name, deck.id});
    RETURN_IF_ERROR(namesake);
    if (namesake->isValid())
        return nameTakenError(deck.name);

    RETURN_IF_ERROR(connection.run(
        "INSERT INTO decks (id, name, race, format_id, notes) VALUES (?, ?, ?, (SELECT id FROM formats WHERE name = "
        "?), ?) "
        "ON CONFLICT (id) DO UPDATE SET name = excluded.name, race = excluded.race, format_id = excluded.format_id, "
        "notes = excluded.notes, deleted = 0",
        {deck.id, deck.name, nullIfEmpty(idOf(deck.race)), deck.format, deck.notes}));
    RETURN_IF_ERROR(connection.run("DELETE FROM deck_tags WHERE deck_id = ?", {deck.id}));
    for (int position = 0; position < deck.tags.size(); ++position)
        RETURN_IF_ERROR(connection.run("INSERT INTO deck_tags (deck_id, position, tag) VALUES (?, ?, ?)",
                                       {deck.id, position, deck.tags[position]}));
    RETURN_IF_ERROR(writeLines(connection, LineOwner::Deck, deck.id, deck));
    return recordVersion(connection, deck);
}

} // namespace

Result<QList<Deck>> loadDecks(Connection& connection)
{
    QList<Deck> decks;
    RETURN_IF_ERROR(connection.read([&]() -> Status {
        RETURN_IF_ERROR(connection.forEachRow(selectDecks + " ORDER BY decks.id", {},
                                              [&](const Row& row) { decks.append(deckOf(row)); }));
        RETURN_IF_ERROR(readLinesOfDecks(connection, decks));
        return connection.forEachRow("SELECT deck_id, tag FROM deck_tags ORDER BY deck_id, position", {},
                                     [&](const Row& row) {
                                         const auto deck = std::ranges::lower_bound(decks, row.id(0), {}, &Deck::id);
                                         if (deck != decks.end() && deck->id == row.id(0))
                                             deck->tags.append(row.text(1));
                                     });
    }));
    return decks;
}

Result<std::optional<Deck>> loadDeck(Connection& connection, qint64 id)
{
    std::optional<Deck> deck;
    RETURN_IF_ERROR(connection.read([&]() -> Status {
        RETURN_IF_ERROR(connection.forEachRow(selectDecks + " AND decks.id = ?", {id},
                                              [&](const Row& row) { deck = deckOf(row); }));
        if (!deck)
            return {};
        RETURN_IF_ERROR(readLines(connection, LineOwner::Deck, id, *deck));
        return connection.forEachRow("SELECT tag FROM deck_tags WHERE deck_id = ? ORDER BY position", {id},
                                     [&](const Row& row) { deck->tags.append(row.text(0)); });
    }));
    return deck;
}

Status verifyDecks(Connection& connection, const QList<Edit<Deck>>& edits)
{
    for (const auto& [before, after] : edits) {
        const Deck& edited = before ? *before : after.value();
        const auto stored = loadDeck(connection, edited.id);
        RETURN_IF_ERROR(stored);
        if (stored->has_value() != before.has_value() || (before && !sameDeck(**stored, *before)))
            return changedElsewhereError(edited.name);
    }
    return {};
}

Status writeDecks(Connection& connection, const QList<Edit<Deck>>& edits)
{
    for (const auto& [before, after] : edits) {
        RETURN_IF_ERROR(after ? writeDeck(connection, *after)
                              : connection.run("UPDATE decks SET deleted = 1 WHERE id = ?", {before->id}));
    }
    return {};
}

} // namespace everzone
