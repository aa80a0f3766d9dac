#include "app/gui/workspace/write_queue.h"

#include "app/gui/workspace/background.h"
#include "core/base/fill.h"
#include "database/connection.h"
#include "database/errors.h"
#include "database/library.h"

#include <QApplication>
#include <QFileInfo>
#include <QScopedValueRollback>

namespace everzone {
namespace {

constexpr int retryMilliseconds = 200;
/// How long the window may stand still for a lock: enough to let another program's small write pass.
constexpr int firstWaitMilliseconds = 150;
/// The same once the file is known to be held.
constexpr int laterWaitMilliseconds = 5;

bool isLocked(const Status& status)
{
    return !status && isLockedError(status.error());
}

Status writeWhenFree(const QString& path, const WriteQueue::LongWrite& write, Progress& progress)
{
    for (;;) {
        RETURN_IF_ERROR(waitUntilUnlocked(path, progress));
        if (!QFileInfo::exists(path))
            return readOnlyLibraryError(path);
        const auto own = Library::open(path);
        const Status status = own ? write(**own, progress) : own.error();
        if (!isLocked(status))
            return status;
    }
}

} // namespace

WriteQueue::WriteQueue(Library& library) : m_library(library)
{
    m_retry.setInterval(retryMilliseconds);
    connect(&m_retry, &QTimer::timeout, this, &WriteQueue::storeWaiting);
    followWaiting();
}

WriteQueue::~WriteQueue()
{
    blockSignals(true);
    storeWaiting();
}

Result<WriteQueue::Outcome> WriteQueue::submit(const QString& text, Write write)
{
    if (!isBusy()) {
        const Status status = write(m_library);
        if (status)
            return Outcome::Stored;
        if (!isLocked(status))
            return status.error();
    }
    m_waiting.append({text, std::move(write)});
    followWaiting();
    return Outcome::Waiting;
}

Status WriteQueue::storeBehindDialog(QWidget* parent, const QString& text, const LongWrite& write)
{
    parent = parent ? parent : QApplication::activeWindow();
    if (!flush(parent))
        return cancelledError();
    const QScopedValueRollback writing(m_isWritingElsewhere, true);
    Status status;
    runWithProgress(parent, text, [&, path = m_library.path()](Progress& progress) {
        status = writeWhenFree(path, write, progress);
    });
    return status;
}

bool WriteQueue::flush(QWidget* parent)
{
    for (storeWaiting(); !m_waiting.isEmpty(); storeWaiting()) {
        const auto wait = [path = m_library.path()](Progress& progress) {
            // Any other fault shows when the writes are tried.
            std::ignore = waitUntilUnlocked(path, progress);
        };
        if (m_isWritingElsewhere ||
            !runWithProgress(parent, tr("Waiting for the library, to save your changes…"), wait))
            return m_waiting.isEmpty();
    }
    return true;
}

void WriteQueue::storeWaiting()
{
    if (m_isWritingElsewhere)
        return;
    const qsizetype countBefore = m_waiting.size();
    QList<Error> refusals;
    for (; !m_waiting.isEmpty(); m_waiting.removeFirst()) {
        const Status status = m_waiting.first().write(m_library);
        if (isLocked(status))
            break;
        if (!status)
            refusals << Error{status.error().id,
                              fill(tr("“%1” was not saved. %2"), m_waiting.first().text, status.error().text())};
    }
    if (m_waiting.size() != countBefore)
        followWaiting();
    for (const Error& error : refusals)
        emit refused(error);
}

void WriteQueue::followWaiting()
{
    m_library.connection().setLockWait(m_waiting.isEmpty() ? firstWaitMilliseconds : laterWaitMilliseconds);
    if (m_waiting.isEmpty())
        m_retry.stop();
    else if (!m_retry.isActive())
        m_retry.start();
    emit waitingChanged(waitingCount());
}

} // namespace everzone
