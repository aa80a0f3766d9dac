#include "database/deck_lines.h"

#include <algorithm>

namespace everzone {
namespace {

/// The statement with %1 as the owner's table of lines and %2 as that table's key.
QString forOwner(LineOwner owner, const QString& sql)
{
    const bool isDeck = owner == LineOwner::Deck;
    return QString(sql)
        .replace("%1", isDeck ? "deck_lines" : "deck_version_lines")
        .replace("%2", isDeck ? "deck_id" : "version_id");
}

/// Whether the line is a "maybe" travels as the sign of its count: each column read costs as much as the row.
const QString selectLines = "SELECT %2, iif(maybe, -copies, copies), ifnull(code, unknown_code), unknown_name "
                            "FROM %1 LEFT JOIN cards ON cards.id = card_id";

void appendLine(Deck& deck, const Row& row)
{
    const int copies = row.number(1);
    (copies < 0 ? deck.maybe : deck.lines).append({row.text(2), std::abs(copies), row.text(3)});
}

} // namespace

Status writeLines(Connection& connection, LineOwner owner, qint64 ownerId, const Deck& deck)
{
    Deck stored;
    RETURN_IF_ERROR(readLines(connection, owner, ownerId, stored));
    const DeckLines before = stored.lines + stored.maybe;
    const DeckLines after = deck.lines + deck.maybe;
    if (after.size() < before.size())
        RETURN_IF_ERROR(
            connection.run(forOwner(owner, "DELETE FROM %1 WHERE %2 = ? AND position >= ?"), {ownerId, after.size()}));
    const QString replace =
        forOwner(owner, "REPLACE INTO %1 (%2, position, maybe, copies, card_id, unknown_code, unknown_name) "
                        "SELECT ?, ?, ?, ?, id, iif(id ISNULL, ?, NULL), iif(id ISNULL, ?, NULL) "
                        "FROM (SELECT (SELECT id FROM cards WHERE code = ?) AS id)");
    for (qsizetype position = 0; position < after.size(); ++position) {
        const DeckLine& line = after[position];
        const bool isMaybe = position >= deck.lines.size();
        // Most edits change one line, and each row written touches another page of the index by card.
        if (position < before.size() && before[position] == line && isMaybe == (position >= stored.lines.size()))
            continue;
        RETURN_IF_ERROR(connection.run(
            replace, {ownerId, position, isMaybe, line.count, nullIfEmpty(line.code), line.name, line.code}));
    }
    return {};
}

Status readLines(Connection& connection, LineOwner owner, qint64 ownerId, Deck& deck)
{
    deck.lines.clear();
    deck.maybe.clear();
    return connection.forEachRow(forOwner(owner, selectLines + " WHERE %2 = ? ORDER BY position"), {ownerId},
                                 [&](const Row& row) { appendLine(deck, row); });
}

Status readLinesOfDecks(Connection& connection, QList<Deck>& decks)
{
    auto deck = decks.begin();
    return connection.forEachRow(forOwner(LineOwner::Deck, selectLines + " ORDER BY %2, position"), {},
                                 [&](const Row& row) {
                                     const qint64 id = row.id(0);
                                     while (deck != decks.end() && deck->id < id)
                                         ++deck;
                                     if (deck != decks.end() && deck->id == id)
                                         appendLine(*deck, row);
                                 });
}

Status makeLinesUnknown(Connection& connection, const Card& card)
{
    static const QString sql = "UPDATE %1 SET card_id = NULL, unknown_code = ?, unknown_name = ? "
                               "WHERE card_id = (SELECT id FROM cards WHERE code = ?)";
    static const std::array updates{forOwner(LineOwner::Deck, sql), forOwner(LineOwner::Version, sql)};
    for (const QString& update : updates)
        RETURN_IF_ERROR(connection.run(update, {card.code, card.name.shown(), card.code}));
    return {};
}

Status healLines(Connection& connection)
{
    for (const LineOwner owner : {LineOwner::Deck, LineOwner::Version})
        RETURN_IF_ERROR(
            connection.run(forOwner(owner, "UPDATE %1 SET card_id = cards.id, unknown_code = NULL, unknown_name = NULL "
                                           "FROM cards WHERE card_id ISNULL AND cards.code = unknown_code")));
    return {};
}

bool sameLines(const DeckLines& left, const DeckLines& right)
{
    return std::ranges::equal(left, right, [](const DeckLine& one, const DeckLine& other) {
        return one.count == other.count && compareCodes(one.code, other.code) == 0 &&
               (!one.code.isEmpty() || one.name == other.name);
    });
}

} // namespace everzone
