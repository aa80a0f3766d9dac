#include "app/gui/shell/library_opening.h"
#include "app/gui/shell/main_window.h"
#include "app/gui/workspace/theme.h"
#include "core/base/startup.h"
#include "database/backups.h"
#include "tests/support/library_probe.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"

#include <QLabel>
#include <QScreen>
#include <QToolButton>
#include <QToolTip>
#include <QUndoStack>

using namespace everzone;
using namespace everzone::test;

class MainWindowTest : public QObject {
    Q_OBJECT

    static QString railText(const WindowDriver& driver)
    {
        return find<QToolButton>(driver.window(), "rail-decks")->text();
    }

private slots:
    void languageAndThemeSwitchAtOnceAndAreRemembered()
    {
        WindowDriver driver;
        driver.showPage("decks");
        driver.trigger("language-it");
        QTRY_COMPARE(railText(driver), "Mazzi");
        driver.trigger("theme-light");
        QTRY_COMPARE(driver.window()->palette().window().color(), lightColours().window);
        driver.restart();
        QCOMPARE(preferredLanguage(), Language::Italian);
        QCOMPARE(currentTheme(), Theme::Light);
        QVERIFY(find<QToolButton>(driver.window(), "rail-decks")->isChecked());
    }

    void aFirstWindowOnASmallScreenIsMaximised()
    {
        const ScratchLibrary scratch;
        const MainWindow window(*Workspace::open(scratch.path()));
        QVERIFY(window.screen()->availableSize().width() < 1440);
        QVERIFY(window.isMaximized());
    }

    void theStartPageLeadsToAMatch()
    {
        const WindowDriver driver;
        click(driver.window(), "startPlay");
        QVERIFY(find<QToolButton>(driver.window(), "rail-play")->isChecked());
    }

    void labelsAndToolTipsShowMarkupAsText()
    {
        const WindowDriver driver;
        QToolTip::showText({10, 10}, "<b>Bold</b>", driver.window());
        for (QWidget* widget : QApplication::allWidgets()) {
            if (const auto* label = qobject_cast<QLabel*>(widget); label && label->isVisible())
                QCOMPARE(label->textFormat(), Qt::PlainText);
        }
        QToolTip::hideText();
    }

    void anOutsideChangeShowsByItselfAndIsNotUndoneFromHere()
    {
        const WindowDriver driver(Seed::TestCards);
        Workspace& workspace = driver.workspace();
        const Deck ours = *workspace.deck(workspace.addDeck("Add", {.name = "Ours"}));
        Deck theirs = ours;
        theirs.notes = "theirs";
        VERIFY_OK(openLibrary(driver.scratch().path())->apply({.decks = {{ours, theirs}}}));
        QTRY_COMPARE(workspace.decks().first().notes, "theirs");

        driver.trigger("undo");
        QVERIFY(driver.shownError().contains("Ours"));
        QCOMPARE(workspace.decks(), QList{theirs});
        QVERIFY(!workspace.undoStack().canRedo());
    }

    void whatCouldNotBeSavedIsNotShownAndCanBeTriedAgain()
    {
        const WindowDriver driver(Seed::TestCards);
        Workspace& workspace = driver.workspace();
        QVERIFY(workspace.addDeck("Add", {.name = "First"}) != 0);
        VERIFY_OK(workspace.library().connection().run("PRAGMA query_only = 1"));
        QCOMPARE(workspace.addDeck("Add", {.name = "Second"}), 0);
        QVERIFY(driver.shownError().contains("read-only"));
        driver.trigger("undo");
        QCOMPARE(workspace.decks().size(), 1);
        QTRY_COMPARE(workspace.undoStack().index(), 1);

        VERIFY_OK(workspace.library().connection().run("PRAGMA query_only = 0"));
        driver.trigger("undo");
        QVERIFY(workspace.decks().isEmpty());
        QCOMPARE(driver.shownError(), "");
    }

    void aBackupMovesTheLibraryToAnotherComputer()
    {
        const QTemporaryDir stick;
        QString contents;
        {
            const WindowDriver old;
            contents = contentsOfLibrary(old.scratch().path());
            chooseFileInNextDialog(stick.filePath("moving.db"));
            old.trigger("backUpLibrary");
        }
        const WindowDriver driver(Seed::Empty);
        onNextDialog([](QWidget* dialog) { click(dialog, "restoreFromFile"); });
        chooseFileInNextDialog(stick.filePath("moving.db"));
        driver.trigger("restoreLibrary");
        QVERIFY(find<QLabel>(driver.window(), "toastText")->text().contains("restored"));
        QCOMPARE(driver.workspace().decks().size(), 6);
        QCOMPARE(contentsOfLibrary(driver.scratch().path()), contents);
    }

    void anotherLibraryOpensFromTheMenu()
    {
        const ScratchLibrary other(Seed::Starter);
        const WindowDriver driver(Seed::Empty);
        chooseFileInNextDialog(other.path());
        driver.trigger("openLibrary");
        QTRY_COMPARE(driver.workspace().decks().size(), 6);
        QCOMPARE(preferredLibraryPath(), other.path());
    }

    void aDamagedLibraryOffersItsLatestGoodBackup()
    {
        const ScratchLibrary scratch(Seed::Starter);
        VERIFY_OK(backUpDaily(openLibrary(scratch.path())->connection()));
        damageFile(scratch.path());
        onNextDialog([](QWidget* dialog) { dialog->close(); });
        QVERIFY(!openOrRecover(nullptr, scratch.path()));

        onNextDialog([](QWidget* dialog) { click(dialog, "restoreLatest"); });
        const auto workspace = openOrRecover(nullptr, scratch.path());
        QVERIFY(workspace);
        QCOMPARE(workspace->decks().size(), 6);
    }
};

EVERZONE_TEST(MainWindowTest)
#include "main_window_test.moc"
