#include "app/gui/workspace/records.h"

#include "app/gui/workspace/library_mirror.h"
#include "app/gui/workspace/undo_history.h"
#include "database/errors.h"
#include "database/event_store.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct RecordWords {
    Q_DECLARE_TR_FUNCTIONS(RecordWords)
};

WriteQueue::Write savingOf(const StoredMatch& stored)
{
    return [stored](Library& library) { return MatchStore(library.connection()).save(stored); };
}

WriteQueue::Write removalOf(qint64 matchId)
{
    return [matchId](Library& library) { return MatchStore(library.connection()).remove(matchId); };
}

WriteQueue::Write namingOf(qint64 versionId, const QString& name)
{
    return [versionId, name](Library& library) { return nameVersion(library.connection(), versionId, name); };
}

Status storeAsStep(LibraryMirror& mirror, UndoHistory& history, const QString& text, Subject subject,
                   const WriteQueue::Write& forward, const WriteQueue::Write& back)
{
    const auto storing = [&](const WriteQueue::Write& write) {
        return [&mirror, text, write, subject] { return mirror.store(text, write, subject); };
    };
    RETURN_IF_ERROR(storing(forward)());
    history.record(text, storing(back), storing(forward));
    return {};
}

} // namespace

template <typename T>
Result<T> Records::laterIfLocked(Result<T> read)
{
    if (read || !isLockedError(read.error()))
        return read;
    m_mirror.catchUpLater();
    return cancelledError();
}

Connection& Records::connection()
{
    return m_mirror.library().connection();
}

Result<StoredMatch> Records::match(qint64 id)
{
    // Its latest moves may still be waiting, and playing on from an earlier state would lose them.
    if (m_mirror.queue().isBusy() && m_waitingMatches.contains(id))
        return m_waitingMatches.value(id);
    return MatchStore(connection()).load(id);
}

Result<QList<MatchSummary>> Records::matchSummaries(int limit)
{
    return laterIfLocked(MatchStore(connection()).summaries(limit));
}

Result<QHash<qint64, DeckResults>> Records::deckResults()
{
    return laterIfLocked(MatchStore(connection()).results());
}

Status Records::saveMatch(const StoredMatch& stored)
{
    if (!m_mirror.queue().isBusy())
        m_waitingMatches.clear();
    m_waitingMatches.insert(stored.id, stored);
    return m_mirror.store(RecordWords::tr("Save the match"), savingOf(stored), Subject::Matches);
}

Status Records::discardMatch(qint64 id)
{
    return m_mirror.store(RecordWords::tr("Delete match"), removalOf(id), Subject::Matches);
}

Status Records::deleteMatch(const QString& text, const StoredMatch& stored)
{
    return storeAsStep(m_mirror, m_history, text, Subject::Matches, removalOf(stored.id), savingOf(stored));
}

Result<RecentVersions> Records::versions(qint64 deckId, int count)
{
    return laterIfLocked(loadRecentVersions(connection(), deckId, count));
}

Status Records::nameVersion(const QString& text, const DeckVersion& version, const QString& name)
{
    return storeAsStep(m_mirror, m_history, text, Subject::Versions, namingOf(version.id, name),
                       namingOf(version.id, version.name));
}

Status Records::closeVersion(qint64 deckId)
{
    return m_mirror.store(RecordWords::tr("Keep this version"),
                          [deckId](Library& library) { return everzone::closeVersion(library.connection(), deckId); },
                          {});
}

Result<QList<Tournament>> Records::tournaments()
{
    return laterIfLocked(loadTournaments(connection()));
}

Result<QList<Registration>> Records::registrations(qint64 tournamentId)
{
    return laterIfLocked(loadRegistrations(connection(), tournamentId));
}

Result<events::Event> Records::event(const Tournament& tournament)
{
    return laterIfLocked(loadEvent(connection(), tournament));
}

} // namespace everzone
