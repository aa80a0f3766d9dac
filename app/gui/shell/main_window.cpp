#include "app/gui/shell/main_window.h"

#include "app/gui/shell/library_opening.h"
#include "app/gui/shell/pack_drops.h"
#include "app/gui/shell/page_host.h"
#include "app/gui/shell/restore_dialog.h"
#include "app/gui/shell/window_inbox.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/write_queue.h"
#include "core/base/fill.h"
#include "core/base/startup.h"
#include "database/backups.h"
#include "database/errors.h"

#include <QCloseEvent>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QTimer>
#include <QWindow>

#include <chrono>

namespace everzone {
namespace {

using namespace std::chrono_literals;

const QString geometryKey = "window/geometry";
const QString pagesKey = "window/pages";

/// The size of the title bar is unknown until the window shows, so on a small screen only maximising surely fits.
void fitFirstWindow(QWidget& window)
{
    constexpr QSize roomy(1440, 860);
    constexpr QSize frame(16, 48);
    const QSize room = window.screen()->availableSize() - frame;
    window.resize(roomy.boundedTo(room));
    if (window.size() != roomy)
        window.setWindowState(Qt::WindowMaximized);
}

/// On a connection of the calling thread's own.
Status backUpDailyAt(const QString& path)
{
    const auto connection = Connection::open(path, Connection::Mode::ReadWrite);
    RETURN_IF_ERROR(connection);
    return backUpDaily(**connection);
}

} // namespace

Theme preferredTheme()
{
    return preferences().value("theme").toString() == "light" ? Theme::Light : Theme::Dark;
}

MainWindow::MainWindow(std::unique_ptr<Workspace> workspace) : m_workspace(std::move(workspace))
{
    setAcceptDrops(true);
    if (!restoreGeometry(preferences().value(geometryKey).toByteArray()))
        fitFirstWindow(*this);
    build();
    create();
    windowHandle()->installEventFilter(new PackDrops(this, [this](const QString& path) { openFile(path); }));

    // A window may stay open for days.
    auto* hourly = new QTimer(this);
    connect(hourly, &QTimer::timeout, this, &MainWindow::startDailyBackup);
    hourly->start(1h);
    QTimer::singleShot(2s, this, &MainWindow::startDailyBackup);
}

MainWindow::~MainWindow()
{
    // The pages refer to the workspace, which would otherwise go first.
    delete menuWidget();
    delete m_pages;
}

void MainWindow::build()
{
    const QFileInfo file(m_workspace->library().path());
    setWindowTitle(file.fileName() == "library.db" ? "Everzone Deck Builder"
                                                   : file.completeBaseName() + " — Everzone Deck Builder");
    if (m_inbox)
        m_inbox->follow(file.filePath());
    m_pages = new PageHost(*m_workspace, preferences().value(pagesKey).toMap());
    setCentralWidget(m_pages);
    addFileMenu();
    addEditMenu();
    m_pageMenu = menuBar()->addMenu(QString());
    addViewMenu();
    addHelpMenu();
    showPageMenu();
    connect(m_pages, &PageHost::pageShown, this, &MainWindow::showPageMenu);
    connect(m_pages, &PageHost::restoreWanted, this, &MainWindow::restoreBackup);
}

void MainWindow::tearDown()
{
    preferences().setValue(pagesKey, m_pages->saveState());
    menuBar()->clear();
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    delete std::exchange(m_pages, nullptr);
}

void MainWindow::rebuildAround(const std::function<void()>& step)
{
    QTimer::singleShot(0, this, [this, step] {
        tearDown();
        step();
        build();
    });
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    // A field that is still being edited saves its text on losing the focus.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    if (!mayLeaveLibrary()) {
        event->ignore();
        return;
    }
    preferences().setValue(geometryKey, saveGeometry());
    if (m_pages)
        preferences().setValue(pagesKey, m_pages->saveState());
    event->accept();
}

bool MainWindow::mayLeaveLibrary()
{
    if (!m_workspace)
        return true;
    WriteQueue& queue = m_workspace->writeQueue();
    bool wasRefused = false;
    const auto watching = connect(&queue, &WriteQueue::refused, this, [&] { wasRefused = true; });
    const bool isFlushed = queue.flush(this);
    disconnect(watching);
    // The user has yet to read why.
    if (isFlushed)
        return !wasRefused;
    QMessageBox box(QMessageBox::Warning, windowTitle(),
                    tr("The library is still busy, and %n change(s) would be lost.", nullptr, queue.waitingCount()),
                    QMessageBox::NoButton, this);
    QPushButton* lose = makeButton("loseChanges", tr("Leave without saving"));
    box.addButton(lose, QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    return box.clickedButton() == lose;
}

void MainWindow::openLibrary(const QString& path)
{
    if (path.isEmpty() || !mayLeaveLibrary())
        return;
    const auto opened = std::make_shared<std::unique_ptr<Workspace>>(openOrRecover(this, path));
    if (!*opened)
        return;
    savePreferredLibraryPath((*opened)->library().path());
    rebuildAround([this, opened] {
        m_workspace = std::move(*opened);
        startDailyBackup();
    });
}

void MainWindow::saveBackup()
{
    const QString path =
        askSaveFile(this, tr("Back up the library"), "everzone-" + QDate::currentDate().toString(Qt::ISODate) + ".db",
                    RestoreDialog::libraryFilter());
    if (path.isEmpty() || !m_workspace->writeQueue().flush(this))
        return;
    Status status;
    runWithProgress(this, tr("Backing up the library…"),
                    [&, library = m_workspace->library().path()](Progress& progress) {
                        const auto connection = Connection::open(library, Connection::Mode::ReadOnly);
                        status = connection ? writeBackup(**connection, path, &progress) : connection.error();
                    });
    if (m_workspace->check(status))
        m_workspace->notify(fill(tr("Saved and verified the backup %1. To move to another computer, restore it there."),
                                 QFileInfo(path).fileName()));
}

void MainWindow::restoreBackup()
{
    const QString path = m_workspace->library().path();
    RestoreDialog dialog(this, path);
    if (dialog.exec() != QDialog::Accepted || !mayLeaveLibrary())
        return;
    QTimer::singleShot(0, this, [this, path, backup = dialog.chosenPath()] {
        // The file is closed first: a damaged one is replaced, which Windows refuses while it is open.
        tearDown();
        m_dailyBackup.cancel();
        m_workspace.reset();
        const auto kept = restoreWithProgress(this, path, backup);
        m_workspace = openOrRecover(this, path);
        if (!m_workspace) {
            close();
            return;
        }
        build();
        if (m_workspace->check(kept ? Status() : kept.error()))
            m_workspace->notify(fill(tr("The backup is restored. What the library held before is kept in %1."),
                                     QFileInfo(*kept).fileName()));
    });
}

void MainWindow::startDailyBackup()
{
    if (!m_workspace || !QFileInfo(m_workspace->library().path()).isWritable())
        return;
    m_dailyBackup.start(
        [path = m_workspace->library().path()](Progress& /*progress*/) { return backUpDailyAt(path); },
        [this](const Status& status) {
            if (!status && isLockedError(status.error()))
                QTimer::singleShot(1min, this, &MainWindow::startDailyBackup);
            else if (!status && m_workspace)
                m_workspace->check(
                    Error{status.error().id, fill(tr("Today's automatic backup failed. %1"), status.error().text())});
        });
}

} // namespace everzone
