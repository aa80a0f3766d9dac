#include "database/version_store.h"

#include "core/base/fill.h"
#include "core/base/language.h"
#include "core/decks/deck_difference.h"
#include "core/decks/deck_edits.h"
#include "database/deck_lines.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {
namespace {

struct VersionWords {
    Q_DECLARE_TR_FUNCTIONS(VersionWords)
};

constexpr qint64 sharedVersionSeconds = 5 * 60;

/// Without their lines. Ids give the order, since a clock can be put back.
Result<QList<DeckVersion>> newestVersions(Connection& connection, qint64 deckId, int most)
{
    QList<DeckVersion> versions;
    RETURN_IF_ERROR(connection.forEachRow(
        "SELECT id, name, saved_at FROM deck_versions WHERE deck_id = ? ORDER BY id DESC LIMIT ?", {deckId, most},
        [&](const Row& row) {
            versions.append({row.id(0), row.text(1), QDateTime::fromMSecsSinceEpoch(row.id(2), Qt::UTC)});
            versions.last().isClosed = !row.isNull(1);
        }));
    return versions;
}

Status readCards(Connection& connection, DeckVersion& version)
{
    Deck cards;
    RETURN_IF_ERROR(readLines(connection, LineOwner::Version, version.id, cards));
    version.lines = cards.lines;
    version.maybe = cards.maybe;
    return {};
}

/// The lines of `left` that `right` lacks, or has with another count.
DeckLines linesNotIn(DeckLines left, const DeckLines& right)
{
    left.removeIf([&](const DeckLine& line) {
        return std::ranges::any_of(
            right, [&](const DeckLine& other) { return line.count == other.count && isSameCard(line, other); });
    });
    return left;
}

bool isSmallEdit(const DeckLines& before, const DeckLines& after)
{
    const DeckLines touched = linesNotIn(before, after) + linesNotIn(after, before);
    return std::ranges::all_of(touched, [&](const DeckLine& line) { return isSameCard(line, touched.first()); });
}

} // namespace

QString DeckVersion::savedText() const
{
    return currentLocale().toString(savedAt.toLocalTime(), "d MMM yyyy, HH:mm");
}

QString DeckVersion::title() const
{
    return name.isEmpty() ? savedText() : name;
}

Deck DeckVersion::restoredInto(Deck deck) const
{
    deck.lines = lines;
    deck.maybe = maybe;
    return deck;
}

QString RecentVersions::nameAt(qsizetype index, const Catalogue& catalogue) const
{
    const DeckVersion& version = versions[index];
    if (!version.name.isEmpty())
        return version.name;
    if (index == versions.size() - 1 && olderCount == 0)
        return VersionWords::tr("First version");
    const QList<CountChange> changes = differenceBetween(linesBefore[index], version.lines, catalogue);
    return changes.isEmpty() ? VersionWords::tr("Same cards as before") : nameOfChanges(changes, catalogue);
}

QString RecentVersions::titleAt(qsizetype index, const Catalogue& catalogue) const
{
    const DeckVersion& version = versions[index];
    return version.name.isEmpty() ? fill("%1 · %2", nameAt(index, catalogue), version.savedText()) : version.name;
}

Result<QList<DeckVersion>> loadVersions(Connection& connection, qint64 deckId)
{
    constexpr int all = -1;
    QList<DeckVersion> versions;
    RETURN_IF_ERROR(connection.read([&]() -> Status {
        const auto found = newestVersions(connection, deckId, all);
        RETURN_IF_ERROR(found);
        versions = *found;
        for (DeckVersion& version : versions)
            RETURN_IF_ERROR(readCards(connection, version));
        return {};
    }));
    return versions;
}

Result<RecentVersions> loadRecentVersions(Connection& connection, qint64 deckId, int count)
{
    constexpr int all = -1;
    RecentVersions recent;
    RETURN_IF_ERROR(connection.read([&]() -> Status {
        auto found = newestVersions(connection, deckId, all);
        RETURN_IF_ERROR(found);
        bool followsListed = false;
        for (qsizetype at = 0; at < found->size(); ++at) {
            DeckVersion& version = (*found)[at];
            const bool isListed = at < count || !version.name.isEmpty();
            if (isListed || followsListed)
                RETURN_IF_ERROR(readCards(connection, version));
            if (std::exchange(followsListed, isListed))
                recent.linesBefore << version.lines;
            if (isListed)
                recent.versions << version;
        }
        recent.linesBefore.resize(recent.versions.size());
        recent.olderCount = static_cast<int>(found->size() - recent.versions.size());
        return {};
    }));
    return recent;
}

Status nameVersion(Connection& connection, qint64 versionId, const QString& name)
{
    return connection.write([&] {
        return connection.run("UPDATE deck_versions SET name = ? WHERE id = ?", {nullIfEmpty(name), versionId});
    });
}

Status closeVersion(Connection& connection, qint64 deckId)
{
    // An empty name, unlike none, marks an automatic version as closed.
    return connection.write([&] {
        return connection.run("UPDATE deck_versions SET name = '' WHERE deck_id = ? AND name ISNULL", {deckId});
    });
}

Status recordVersion(Connection& connection, const Deck& deck, const QDateTime& now)
{
    auto versions = newestVersions(connection, deck.id, 2);
    RETURN_IF_ERROR(versions);
    if (!versions->isEmpty()) {
        DeckVersion& latest = versions->first();
        RETURN_IF_ERROR(readCards(connection, latest));
        if (sameLines(latest.lines, deck.lines) && sameLines(latest.maybe, deck.maybe))
            return {};
        const bool isOpen =
            versions->size() > 1 && !latest.isClosed && std::abs(latest.savedAt.secsTo(now)) < sharedVersionSeconds;
        if (isOpen && isSmallEdit(latest.lines, deck.lines))
            return writeLines(connection, LineOwner::Version, latest.id, deck);
    }
    RETURN_IF_ERROR(connection.run("INSERT INTO deck_versions (deck_id, saved_at) VALUES (?, ?)",
                                   {deck.id, now.toMSecsSinceEpoch()}));
    const auto id = connection.value("SELECT last_insert_rowid()");
    RETURN_IF_ERROR(id);
    return writeLines(connection, LineOwner::Version, id->toLongLong(), deck);
}

} // namespace everzone
