#pragma once

#include "app/gui/workspace/background.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"

#include <QMainWindow>

namespace everzone {

class PageHost;

Theme preferredTheme();

/// The one window: its menus, and the library that its pages work on.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit MainWindow(std::unique_ptr<Workspace> workspace);
    ~MainWindow() override;

    Workspace& workspace() const { return *m_workspace; }

    /// A pack or a card list, once the window's events run: the program that it came from is not kept waiting.
    void openFile(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void build();
    void tearDown();
    /// Runs the step with no pages alive, and builds them anew; after the menu that asked for it has closed.
    void rebuildAround(const std::function<void()>& step);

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
};

} // namespace everzone
