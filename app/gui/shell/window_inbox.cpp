#include "app/gui/shell/window_inbox.h"

#include "core/base/files.h"
#include "core/base/library_files.h"
#include "core/base/startup.h"

#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QThread>
#include <QUuid>

namespace everzone {
namespace {

const QString noteEnding = ".open";

QString inboxFolderOf(const QString& libraryPath)
{
    // The folder is resolved too, so that a library has one inbox before and after it is created.
    const QFileInfo file(pathPastLinks(libraryPath));
    QString name = pathPastLinks(file.path()) + '/' + file.fileName();
#ifdef Q_OS_WIN
    name = name.toCaseFolded();
#endif
    const QByteArray hash = QCryptographicHash::hash(name.toUtf8(), QCryptographicHash::Sha256).first(8);
    return cacheFolder() + "/inbox-" + hash.toHex();
}

} // namespace

WindowInbox::WindowInbox(const QString& libraryPath)
{
    QObject::connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_watcher, [this] { collect(); });
    follow(libraryPath);
}

void WindowInbox::follow(const QString& libraryPath)
{
    const QString folder = inboxFolderOf(libraryPath);
    if (m_lock && folder == m_folder.path())
        return;
    if (m_lock)
        m_watcher.removePath(m_folder.path());
    m_folder.setPath(folder);
    m_folder.mkpath(".");
    m_lock = std::make_unique<QLockFile>(m_folder.filePath("window.lock"));
    // Only the death of its program frees the lock, however old it is.
    m_lock->setStaleLockTime(0);
    m_watcher.addPath(folder);
    collect();
}

bool WindowInbox::handOver(const QString& path, std::chrono::milliseconds patience)
{
    constexpr int pauseMilliseconds = 20;
    const QString note = m_folder.filePath(QUuid::createUuid().toString(QUuid::Id128) + noteEnding);
    if (claim() || !writeFile(note, QFileInfo(path).absoluteFilePath().toUtf8()))
        return false;
    for (const QDeadlineTimer deadline(patience); QFileInfo::exists(note) && !deadline.hasExpired() && !claim();)
        QThread::msleep(pauseMilliseconds);
    // Whoever deletes the note opens the file.
    return !QFile::remove(note);
}

void WindowInbox::deliverTo(std::function<void(const QString&)> open)
{
    m_open = std::move(open);
    collect();
}

bool WindowInbox::claim()
{
    return m_lock->isLocked() || m_lock->tryLock();
}

void WindowInbox::collect()
{
    // A second window on the library takes over here, when the first one's lock goes.
    if (claim()) {
        m_folder.refresh();
        for (const QFileInfo& note :
             m_folder.entryInfoList({'*' + noteEnding}, QDir::Files, QDir::Time | QDir::Reversed)) {
            if (const auto path = readFile(note.filePath()); path && QFile::remove(note.filePath()))
                m_arrived << QString::fromUtf8(*path);
        }
    }
    while (m_open && !m_arrived.isEmpty())
        m_open(m_arrived.takeFirst());
}

} // namespace everzone
