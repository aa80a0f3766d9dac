#pragma once

#include "core/decks/deck.h"
#include "database/connection.h"

#include <QDateTime>

namespace everzone {

/// A deck's cards as they once were.
struct DeckVersion {
    qint64 id = 0;
    QString name; ///< Empty for an automatic version.
    QDateTime savedAt;
    DeckLines lines;
    DeckLines maybe;
    bool isClosed = false; ///< No later edit can share it.

    /// Its date and time in the current language.
    QString savedText() const;
    /// Its name, else its date and time.
    QString title() const;
    /// The deck with this version's cards.
    Deck restoredInto(Deck deck) const;
};

/// Newest first. The first one holds the deck's present cards.
Result<QList<DeckVersion>> loadVersions(Connection& connection, qint64 deckId);

/// As much of a deck's history as a list shows: reading it costs the same however long the history is.
struct RecentVersions {
    QList<DeckVersion> versions;  ///< Newest first.
    QList<DeckLines> linesBefore; ///< For each, the cards of the version before it, listed or not.
    int olderCount = 0;           ///< How many are left out.

    /// The name that the user gave that version, else what changed in it, in the current language.
    QString nameAt(qsizetype index, const Catalogue& catalogue) const;
    /// The same for a list that has no column of dates: a name that the user did not give is followed by the date.
    QString titleAt(qsizetype index, const Catalogue& catalogue) const;
};

constexpr int usualVersionCount = 50;

/// The latest `count` versions, and every named one.
Result<RecentVersions> loadRecentVersions(Connection& connection, qint64 deckId, int count = usualVersionCount);

/// A named version never changes again. An empty name makes it automatic.
Status nameVersion(Connection& connection, qint64 versionId, const QString& name);

/// Keeps the deck's present cards as a version, whatever edit comes next.
Status closeVersion(Connection& connection, qint64 deckId);

/// Keeps the history abreast of a deck that has just been written. Edits of one card at a time share a version for a
/// few minutes; the first state of a deck, and the one before an edit of several cards, are always kept.
Status recordVersion(Connection& connection, const Deck& deck, const QDateTime& now = QDateTime::currentDateTimeUtc());

} // namespace everzone
