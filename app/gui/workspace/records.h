#pragma once

#include "core/events/event.h"
#include "database/match_store.h"
#include "database/version_store.h"

namespace everzone {

class LibraryMirror;
class UndoHistory;

/// What stays in the file until a page asks for it: matches, versions of decks, and tournaments.
/// A list that can't be read because the file is locked gives cancelledError(), and its subject is announced again
/// once the file is free. Writes go through the queue.
class Records {
public:
    Records(LibraryMirror& mirror, UndoHistory& history) : m_mirror(mirror), m_history(history) {}

    Result<StoredMatch> match(qint64 id);
    Result<QList<MatchSummary>> matchSummaries(int limit);
    Result<QHash<qint64, DeckResults>> deckResults();
    Status saveMatch(const StoredMatch& stored);
    /// For good, with no undo.
    Status discardMatch(qint64 id);
    /// One undo step, called `text`.
    Status deleteMatch(const QString& text, const StoredMatch& stored);

    Result<RecentVersions> versions(qint64 deckId, int count = usualVersionCount);
    /// One undo step, called `text`.
    Status nameVersion(const QString& text, const DeckVersion& version, const QString& name);
    Status closeVersion(qint64 deckId);

    Result<QList<Tournament>> tournaments();
    Result<QList<Registration>> registrations(qint64 tournamentId);
    Result<events::Event> event(const Tournament& tournament);

private:
    template <typename T>
    Result<T> laterIfLocked(Result<T> read);
    Connection& connection();

    LibraryMirror& m_mirror;
    UndoHistory& m_history;
    QHash<qint64, StoredMatch> m_waitingMatches;
};

} // namespace everzone
