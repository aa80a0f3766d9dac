#include "database/card_store.h"

#include "core/cards/card_words.h"
#include "database/deck_lines.h"
#include "database/errors.h"
#include "database/set_store.h"

namespace everzone {
namespace {

const QString columns = R"(code, name_it, name_en, kind, race, applies, terrain, resources, attack, defence, "range",
                           turns, owned, text_it, text_en, flavour_it, flavour_en, picture, set_id)";
const QString placeholders =
    ":p0, :p1, :p2, :p3, :p4, :p5, :p6, :p7, :p8, :p9, :p10, :p11, :p12, :p13, :p14, :p15, :p16, :p17, "
    "(SELECT id FROM sets WHERE name = :p18)";
/// A card comes as one value, its fields parted by a control character, which no card's text may hold. Qt's cost is
/// by the value: twenty of them take much longer to read.
constexpr QChar fieldEnd = u'\x1f';
const QString selectCards =
    "SELECT CAST(printf('" + QString("%s" + QString(fieldEnd)).repeated(19) + R"(', code, name_it, name_en, kind, race,
         applies, terrain, resources, attack, defence, "range", turns, owned, sets.name, text_it, text_en, flavour_it,
         flavour_en, picture) AS BLOB)
     FROM cards LEFT JOIN sets ON sets.id = set_id)";

QVariantList valuesOf(const Card& card)
{
    const auto onlyIf = [](bool present, const QVariant& value) { return present ? value : QVariant(); };
    const bool fights = !card.isLocation();
    return {card.code,
            card.name.it,
            card.name.en,
            idOf(card.kind),
            onlyIf(fights, nullIfEmpty(idOf(card.race))),
            onlyIf(card.kind == Kind::Support, idOf(card.applies)),
            card.terrain.toInt(),
            card.resources,
            onlyIf(fights, card.attack),
            onlyIf(fights, card.defence),
            onlyIf(fights, card.range),
            onlyIf(!fights, card.turns),
            card.owned,
            card.text.it,
            card.text.en,
            card.flavour.it,
            card.flavour.en,
            nullIfEmpty(card.picture),
            card.set};
}

Card cardOf(const Row& row)
{
    const QString fields = QString::fromUtf8(row.bytes(0));
    qsizetype start = 0;
    const auto next = [&] {
        const qsizetype end = fields.indexOf(fieldEnd, start);
        const qsizetype first = std::exchange(start, end + 1);
        return end > first ? QStringView(fields).sliced(first, end - first) : QStringView();
    };
    const auto number = [&] {
        const QStringView digits = next();
        return digits.size() == 1 ? digits.front().digitValue() : digits.toInt();
    };
    return {.code = next().toString(),
            .name = {next().toString(), next().toString()},
            .kind = kindFromId(next()).value_or(Kind::Unit),
            .race = raceFromId(next()).value_or(Race::None),
            .applies = appliesFromId(next()).value_or(Applies::Army),
            .terrain = Terrains::fromInt(number()),
            .resources = number(),
            .attack = number(),
            .defence = number(),
            .range = number(),
            .turns = number(),
            .owned = number(),
            .set = next().toString(),
            .text = {next().toString(), next().toString()},
            .flavour = {next().toString(), next().toString()},
            .picture = next().toString()};
}

Status refuseTakenCode(Connection& connection, const QString& code)
{
    const auto taken = connection.value("SELECT 1 FROM cards WHERE code = ?", {code});
    RETURN_IF_ERROR(taken);
    return taken->isValid() ? nameTakenError(code) : Status();
}

Status insertCard(Connection& connection, const Card& card)
{
    static const QString insert = "INSERT INTO cards (" + columns + ") VALUES (" + placeholders + ")";
    Status status = connection.run(insert, valuesOf(card));
    if (!status)
        RETURN_IF_ERROR(refuseTakenCode(connection, card.code));
    return status;
}

Status followNewCode(Connection& connection, const QString& oldCode, const QString& newCode)
{
    RETURN_IF_ERROR(connection.run("UPDATE format_banned_cards SET code = ? WHERE code = ?", {newCode, oldCode}));
    return connection.run("UPDATE settings SET value = trim(replace(char(10) || value || char(10), ?, ?), char(10)) "
                          "WHERE key = 'default-bases'",
                          {'\n' + oldCode + '\n', '\n' + newCode + '\n'});
}

Status updateCard(Connection& connection, const Card& before, const Card& after)
{
    if (compareCodes(before.code, after.code) != 0)
        RETURN_IF_ERROR(refuseTakenCode(connection, after.code));
    static const QString update = "UPDATE cards SET (" + columns + ") = (" + placeholders + ") WHERE code = :p19";
    RETURN_IF_ERROR(connection.run(update, valuesOf(after) << before.code));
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
    RETURN_IF_ERROR(connection.read([&]() -> Status {
        auto storedSets = loadSets(connection);
        RETURN_IF_ERROR(storedSets);
        sets = *std::move(storedSets);
        const auto count = connection.value("SELECT count(*) FROM cards");
        RETURN_IF_ERROR(count);
        cards.reserve(count->toLongLong());
        return connection.forEachRow(selectCards, {}, [&](const Row& row) { cards.push_back(cardOf(row)); });
    }));
    return Catalogue(std::move(cards), sets);
}

Status verifyCards(Connection& connection, const QList<Edit<Card>>& edits)
{
    static const QString selectOne = selectCards + " WHERE code = ?";
    for (const auto& [before, after] : edits) {
        if (!before)
            continue;
        bool isSame = false;
        const Card& expected = *before;
        RETURN_IF_ERROR(connection.forEachRow(selectOne, {expected.code}, [&](const Row& row) {
            const Card stored = cardOf(row);
            isSame = stored == expected || valuesOf(stored) == valuesOf(expected);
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
