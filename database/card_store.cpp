#include "database/card_store.h"

#include "database/card_columns.h"
#include "database/deck_lines.h"
#include "database/errors.h"
#include "database/set_store.h"

namespace everzone {
namespace {

Result<QHash<int, QString>> loadSetNames(Connection& connection)
{
    QHash<int, QString> names;
    RETURN_IF_ERROR(connection.forEachRow("SELECT id, name FROM sets", {},
                                          [&](const Row& row) { names.insert(row.number(0), row.text(1)); }));
    return names;
}

Status refuseTakenCode(Connection& connection, const QString& code)
{
    const auto taken = connection.value("SELECT 1 FROM cards WHERE code = ?", {code});
    RETURN_IF_ERROR(taken);
    return taken->isValid() ? nameTakenError(code) : Status();
}

Status insertCard(Connection& connection, const Card& card)
{
    QVariantList values = columnValuesOf(card);
    dropDefaults(values);
    Status status = connection.run(insertCardSql(values.size()), values);
    if (!status)
        RETURN_IF_ERROR(refuseTakenCode(connection, card.code));
    return status;
}

Status followNewCode(Connection& connection, const QString& oldCode, const QString& newCode)
{
    RETURN_IF_ERROR(connection.run("UPDATE former_codes SET present = ? WHERE present = ?", {newCode, oldCode}));
    RETURN_IF_ERROR(connection.run("REPLACE INTO former_codes (former, present) VALUES (?, ?)", {oldCode, newCode}));
    RETURN_IF_ERROR(connection.run("DELETE FROM former_codes WHERE former = ?", {newCode}));
    RETURN_IF_ERROR(connection.run("UPDATE format_banned_cards SET code = ? WHERE code = ?", {newCode, oldCode}));
    return connection.run("UPDATE settings SET value = trim(replace(char(10) || value || char(10), ?, ?), char(10)) "
                          "WHERE key = 'default-bases'",
                          {'\n' + oldCode + '\n', '\n' + newCode + '\n'});
}

Status updateCard(Connection& connection, const Card& before, const Card& after)
{
    if (compareCodes(before.code, after.code) != 0)
        RETURN_IF_ERROR(refuseTakenCode(connection, after.code));
    RETURN_IF_ERROR(connection.run(updateCardSql(), columnValuesOf(after) << before.code));
    return before.code == after.code ? Status() : followNewCode(connection, before.code, after.code);
}

Status removeCard(Connection& connection, const Card& card)
{
    RETURN_IF_ERROR(makeLinesUnknown(connection, card));
    return connection.run("DELETE FROM cards WHERE code = ?", {card.code});
}

} // namespace

Result<Catalogue> loadCatalogue(Connection& connection)
{
    std::vector<Card> cards;
    QList<CardSet> sets;
    QList<std::pair<QString, QString>> formerCodes;
    RETURN_IF_ERROR(connection.read([&]() -> Status {
        auto storedSets = loadSets(connection);
        RETURN_IF_ERROR(storedSets);
        sets = *std::move(storedSets);
        const auto setNames = loadSetNames(connection);
        RETURN_IF_ERROR(setNames);
        RETURN_IF_ERROR(connection.forEachRow("SELECT former, present FROM former_codes", {}, [&](const Row& row) {
            formerCodes.append({row.text(0), row.text(1)});
        }));
        const auto count = connection.value("SELECT count(*) FROM cards");
        RETURN_IF_ERROR(count);
        cards.reserve(count->toLongLong());
        return connection.forEachRow(selectCardsSql(), {},
                                     [&](const Row& row) { cards.push_back(cardOfRow(row.bytes(0), *setNames)); });
    }));
    return Catalogue(std::move(cards), sets).withFormerCodes(formerCodes);
}

Status verifyCards(Connection& connection, const QList<Edit<Card>>& edits)
{
    static const QString selectOne = selectCardsSql() + " WHERE code = ?";
    const auto setNames = edits.isEmpty() ? QHash<int, QString>() : loadSetNames(connection);
    RETURN_IF_ERROR(setNames);
    for (const auto& [before, after] : edits) {
        if (!before)
            continue;
        bool isSame = false;
        const Card& expected = *before;
        RETURN_IF_ERROR(connection.forEachRow(selectOne, {expected.code}, [&](const Row& row) {
            const Card stored = cardOfRow(row.bytes(0), *setNames);
            isSame = stored == expected || columnValuesOf(stored) == columnValuesOf(expected);
        }));
        if (!isSame)
            return changedElsewhereError(expected.name.shown());
    }
    return {};
}

Status writeCards(Connection& connection, const QList<Edit<Card>>& edits)
{
    QSet<QString> knownSets{QString()};
    // Removals first and additions last, so that one change can hand a code from one card to another.
    for (const auto& [before, after] : edits) {
        if (before && !after)
            RETURN_IF_ERROR(removeCard(connection, *before));
        if (after && !knownSets.contains(after->set)) {
            RETURN_IF_ERROR(ensureSet(connection, after->set));
            knownSets.insert(after->set);
        }
    }
    for (const auto& [before, after] : edits) {
        if (before && after)
            RETURN_IF_ERROR(updateCard(connection, *before, *after));
    }
    for (const auto& [before, after] : edits) {
        if (!before && after)
            RETURN_IF_ERROR(insertCard(connection, *after));
    }
    return edits.isEmpty() ? Status() : healLines(connection);
}

} // namespace everzone
