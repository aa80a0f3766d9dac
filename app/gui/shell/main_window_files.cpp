#include "app/gui/packs/pack_dialog.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/shell/window_inbox.h"
#include "core/base/files.h"
#include "core/exchange/matches/match_file.h"
#include "core/exchange/matches/match_file_name.h"

#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QTimer>

namespace everzone {
namespace {

/// The path of the one card list, pack or match file that is being dragged, if that is what it is.
QString openableFileIn(const QMimeData& data)
{
    static const QStringList endings{"csv", "tsv", "xlsx", "ods", "json", packEnding, matchEnding};
    const QString path = data.urls().size() == 1 ? data.urls().first().toLocalFile() : QString();
    return endings.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) ? path : QString();
}

} // namespace

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!openableFileIn(*event->mimeData()).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    openFile(openableFileIn(*event->mimeData()));
    event->acceptProposedAction();
}

void MainWindow::receiveFrom(WindowInbox& inbox)
{
    m_inbox = &inbox;
    inbox.follow(m_workspace->library().path());
    inbox.deliverTo([this](const QString& path) {
        setWindowState(windowState() & ~Qt::WindowMinimized);
        QWidget* front = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : this;
        front->raise();
        front->activateWindow();
        openFile(path);
    });
}

void MainWindow::openFile(const QString& path)
{
    m_waitingFiles << path;
    if (m_waitingFiles.size() == 1)
        QTimer::singleShot(0, this, &MainWindow::openWaitingFiles);
}

void MainWindow::openWaitingFiles()
{
    constexpr int pauseMilliseconds = 200;
    if (m_pages && !QApplication::activeModalWidget()) {
        // It stays in the list meanwhile, so that a file that comes during its dialog waits.
        const QString path = m_waitingFiles.first();
        if (isPackFile(path))
            PackDialog::openFile(this, *m_workspace, path);
        else if (isMatchFile(path))
            openMatchFile(path);
        else
            m_workspace->navigator().go({.place = Destination::Place::ImportCards, .text = path});
        m_waitingFiles.removeFirst();
    }
    if (!m_waitingFiles.isEmpty())
        QTimer::singleShot(pauseMilliseconds, this, &MainWindow::openWaitingFiles);
}

void MainWindow::openMatchFile(const QString& path)
{
    const auto bytes = readFile(path, limits::matchFileBytes);
    if (!m_workspace->check(bytes ? Status() : bytes.error()))
        return;
    const auto match = readMatchFile(*bytes);
    if (m_workspace->check(match ? Status() : match.error().within(QDir::toNativeSeparators(path))))
        m_workspace->navigator().go({.place = Destination::Place::Replay, .matchFile = *bytes});
}

} // namespace everzone
