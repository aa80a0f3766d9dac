#include "app/gui/packs/make_pack_dialog.h"
#include "app/gui/packs/pack_dialog.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/shell/page_host.h"
#include "app/gui/shell/pages.h"
#include "app/gui/shell/restore_dialog.h"
#include "app/gui/shell/undo_actions.h"
#include "app/gui/table/rules_help.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "core/base/fill.h"
#include "core/base/startup.h"
#include "core/cards/starter_set.h"

#include <QActionGroup>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>

namespace everzone {
namespace {

void addChoice(QMenu* menu, QActionGroup* group, const QString& name, const QString& text, bool isChosen,
               const std::function<void()>& choose)
{
    QAction* action = makeAction(menu, name, text, {}, {}, choose);
    action->setCheckable(true);
    action->setChecked(isChosen);
    group->addAction(action);
}

} // namespace

void MainWindow::addFileMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&File"));
    makeAction(menu, "openPack", tr("Open a &pack…"), "import", {},
               [this] { PackDialog::openFile(this, *m_workspace); });
    makeAction(menu, "makePack", tr("&Make a pack…"), "export", {},
               [this] { MakePackDialog(this, *m_workspace).exec(); });
    makeAction(menu, "openExpansion", fill(tr("Add the %1 &expansion…"), expansionName.toString()), "cards", {},
               [this] { PackDialog::openExpansion(this, *m_workspace); });
    menu->addSeparator();
    makeAction(menu, "newLibrary", tr("&New library…"), "add", {}, [this] {
        const QString path = askSaveFile(this, tr("New library"), "everzone.db", RestoreDialog::libraryFilter());
        if (QFileInfo::exists(path))
            m_workspace->check(Error{"library-exists",
                                     tr("This file already exists and was left as it is. Choose "
                                        "another name for the new library."),
                                     QDir::toNativeSeparators(path)});
        else
            openLibrary(path);
    });
    makeAction(menu, "openLibrary", tr("&Open another library…"), "open", {},
               [this] { openLibrary(askOpenFile(this, tr("Open a library"), RestoreDialog::libraryFilter())); });
    menu->addSeparator();
    makeAction(menu, "backUpLibrary", tr("&Back up, or move to another computer…"), "save", {},
               [this] { saveBackup(); });
    makeAction(menu, "restoreLibrary", tr("&Restore a backup…"), "history", {}, [this] { restoreBackup(); });
    menu->addSeparator();
    makeAction(menu, "quit", tr("&Quit"), {}, Qt::CTRL | Qt::Key_Q, [this] {
        close();
    })->setMenuRole(QAction::QuitRole);
}

void MainWindow::addEditMenu()
{
    new UndoActions(menuBar()->addMenu(tr("&Edit")), *m_workspace, *m_pages);
}

void MainWindow::addViewMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&View"));
    int number = 0;
    for (const PageEntry& entry : pageEntries())
        makeAction(menu, "show-" + entry.id, entry.title, entry.id, QKeySequence("Ctrl+" + QString::number(number++)),
                   [this, id = entry.id] { m_pages->showPage(id); });

    menu->addSeparator();
    auto* languages = new QActionGroup(menu);
    for (const Language language : {Language::Italian, Language::English}) {
        // Each in its own language, for whoever can't read the present one.
        addChoice(menu, languages, "language-" + languageId(language),
                  language == Language::Italian ? "Italiano" : "English", language == currentLanguage(),
                  [this, language] {
                      savePreferredLanguage(language);
                      rebuildAround([language] { setLanguage(language); });
                  });
    }

    menu->addSeparator();
    auto* themes = new QActionGroup(menu);
    for (const Theme theme : {Theme::Dark, Theme::Light}) {
        const QString id = theme == Theme::Dark ? "dark" : "light";
        addChoice(menu, themes, "theme-" + id, theme == Theme::Dark ? tr("&Dark theme") : tr("&Light theme"),
                  theme == currentTheme(), [this, theme, id] {
                      preferences().setValue("theme", id);
                      rebuildAround([theme] { applyTheme(theme); });
                  });
    }
}

void MainWindow::addHelpMenu()
{
    QMenu* menu = menuBar()->addMenu(tr("&Help"));
    makeAction(menu, "rulesHelp", tr("&Rules of the game"), "help", QKeySequence::HelpContents,
               [this] { showRulesHelp(this); });
    makeAction(menu, "about", tr("&About Everzone Deck Builder"), "info", {}, [this] { showAbout(); });
}

void MainWindow::showPageMenu()
{
    m_pageMenu->clear();
    for (QAction* action : m_pages->currentPage()->menuActions()) {
        if (action)
            m_pageMenu->addAction(action);
        else
            m_pageMenu->addSeparator();
    }
    for (const PageEntry& entry : pageEntries()) {
        if (entry.id == m_pages->currentPageId())
            m_pageMenu->setTitle('&' + entry.title);
    }
    m_pageMenu->menuAction()->setVisible(!m_pageMenu->isEmpty());
}

void MainWindow::showAbout()
{
    const QStringList paragraphs{
        "Everzone Deck Builder " + programVersion(),
        tr("Everzone is by Marco Mingozzi, published by WinterLair. This program is not affiliated with them, and its "
           "starter cards are unofficial and model-written."),
        fill(tr("Your library: %1"), QDir::toNativeSeparators(m_workspace->library().path())),
        fill(tr("Built with Qt %1, SQLite, libzip, libxlsxwriter, QR Code generator, ZBar and LEMON."), qVersion())};
    QMessageBox::about(this, tr("About Everzone Deck Builder"), paragraphs.join("\n\n"));
}

} // namespace everzone
