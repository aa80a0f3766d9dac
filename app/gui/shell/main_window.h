#pragma once

#include "app/gui/workspace/background.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"

#include <QMainWindow>

namespace everzone {

class PageHost;
class WindowInbox;

Theme preferredTheme();

/// The one window: its menus, and the library that its pages work on.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(std::unique_ptr<Workspace> workspace);
    ~MainWindow() override;

    Workspace& workspace() const { return *m_workspace; }

    /// A pack, a match file or a card list, once the window's events run and its dialogs have closed: the program that
    /// it came from is not kept waiting.
    void openFile(const QString& path);
    /// Opens the files that come there, whichever library the window has by then. The inbox must outlive the window.
    void receiveFrom(WindowInbox& inbox);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void tearDown();
    /// Runs the step with no pages alive, and builds them anew; after the menu that asked for it has closed.
    void rebuildAround(const std::function<void()>& step);

    void openWaitingFiles();
    void openMatchFile(const QString& path);

    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addHelpMenu();
    void showPageMenu();

    /// Stores the changes that are waiting; if the user won't wait, asks whether to lose them.
    bool mayLeaveLibrary();
    void openLibrary(const QString& path);
    void saveBackup();
    void restoreBackup();
    void startDailyBackup();
    void showAbout();

    std::unique_ptr<Workspace> m_workspace;
    PageHost* m_pages = nullptr;
    QMenu* m_pageMenu = nullptr;
    BackgroundJob m_dailyBackup;
    QStringList m_waitingFiles;
    WindowInbox* m_inbox = nullptr;
};

} // namespace everzone
