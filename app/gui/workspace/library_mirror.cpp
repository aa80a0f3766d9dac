#include "app/gui/workspace/library_mirror.h"

#include "database/connection.h"
#include "database/errors.h"

namespace everzone {
namespace {

constexpr int outsideCheckMilliseconds = 1000;
/// More edits than this take longer than the window may stand still.
constexpr qsizetype editsStoredAtOnce = 2000;
constexpr qsizetype listsStoredAtOnce = 200;

bool isLarge(const Change& change)
{
    return !change.pictures.isEmpty() || change.cards.size() + change.decks.size() > editsStoredAtOnce ||
           change.registrations.size() > listsStoredAtOnce;
}

} // namespace

LibraryMirror::LibraryMirror(std::unique_ptr<Library> library) : m_library(std::move(library)), m_queue(*m_library)
{
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &LibraryMirror::catchUp);
    timer->start(outsideCheckMilliseconds);
    connect(&m_queue, &WriteQueue::refused, this, &LibraryMirror::failed);
    connect(&m_queue, &WriteQueue::waitingChanged, this, [this](int count) {
        m_isStale = m_isStale || count == 0;
        if (count == 0)
            QTimer::singleShot(0, this, &LibraryMirror::catchUp);
    });
}

Status LibraryMirror::reload()
{
    auto loaded = WorkingCopy::load(library());
    RETURN_IF_ERROR(loaded);
    m_retired = std::exchange(m_copy, *std::move(loaded)).catalogue;
    return {};
}

void LibraryMirror::catchUp()
{
    if (m_queue.isBusy() || !(library().changedOutside() || m_isStale))
        return;
    const Status reloaded = library().connection().withoutWaiting([this] { return reload(); });
    // A lock passes, so that is tried again; anything else is said once.
    m_isStale = !reloaded && isLockedError(reloaded.error());
    if (reloaded)
        announceEverything();
    else if (!m_isStale)
        emit failed(reloaded.error());
}

Status LibraryMirror::store(const QString& text, const Change& change, QWidget* parent,
                            const WriteQueue::LongWrite& firstStep, const WriteQueue::LongWrite& preparation)
{
    const auto outcome = write(text, change, parent, firstStep, preparation);
    if (!outcome) {
        // Whatever showed the change ahead of its storing goes back to what the library holds.
        if (!m_queue.isBusy() && library().changedOutside())
            m_isStale = !reload();
        announceEverything();
        return outcome.error();
    }
    const Catalogue shownUntilNow = m_copy.catalogue;
    // Another program's writes, and the background's, show as outside changes.
    const bool isBehind = *outcome == WriteQueue::Outcome::Stored && (library().changedOutside() || m_isStale);
    m_isStale = *outcome == WriteQueue::Outcome::Waiting || !(isBehind ? reload() : m_copy.absorb(library(), change));
    if (m_isStale && isForeseeable(change))
        m_copy.foresee(change);
    emit saved();
    if (isBehind)
        announceEverything();
    else
        emit changed(ChangeEvent::of(change));
    return {};
}

Result<WriteQueue::Outcome> LibraryMirror::write(const QString& text, const Change& change, QWidget* parent,
                                                 const WriteQueue::LongWrite& firstStep,
                                                 const WriteQueue::LongWrite& preparation)
{
    if (!firstStep && !preparation && !isLarge(change)) {
        if (isForeseeable(change))
            return m_queue.submit(text, [change](Library& library) { return library.apply(change); });
        // Only the file knows what this does to other things, so the user waits with it.
        if (!m_queue.isBusy()) {
            const Status stored = library().apply(change);
            if (stored)
                return WriteQueue::Outcome::Stored;
            if (!isLockedError(stored.error()))
                return stored.error();
        }
    }
    RETURN_IF_ERROR(m_queue.storeBehindDialog(parent, text, [&](Library& own, Progress& progress) -> Status {
        RETURN_IF_ERROR(firstStep ? firstStep(own, progress) : Status());
        return own.connection().write([&]() -> Status {
            RETURN_IF_ERROR(preparation ? preparation(own, progress) : Status());
            RETURN_IF_ERROR(own.apply(change));
            return progress.cancelled ? cancelledError() : Status();
        });
    }));
    return WriteQueue::Outcome::Stored;
}

Status LibraryMirror::store(const QString& text, WriteQueue::Write write, Subjects announced)
{
    const auto outcome = m_queue.submit(text, std::move(write));
    if (announced)
        emit changed({announced});
    return outcome ? Status() : outcome.error();
}

QString LibraryMirror::setting(const QString& key)
{
    if (!m_queue.isBusy()) {
        if (const auto stored = library().storedSetting(key))
            return *stored;
    }
    return m_copy.settings.value(key);
}

Status LibraryMirror::setSetting(const QString& key, const QString& value)
{
    RETURN_IF_ERROR(
        store(tr("Remember a choice"), [key, value](Library& library) { return library.setSetting(key, value); }, {}));
    m_copy.settings.insert(key, value);
    return {};
}

void LibraryMirror::announceEverything()
{
    emit changed(ChangeEvent::ofEverything());
    m_retired = {};
}

} // namespace everzone
