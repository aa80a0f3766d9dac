#include "app/gui/shell/library_opening.h"
#include "app/gui/workspace/write_queue.h"
#include "database/backups.h"
#include "tests/support/library_probe.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"

#include <QLabel>
#include <QProgressDialog>
#include <QTimer>
#include <QToolButton>

using namespace everzone;
using namespace everzone::test;

class NothingLostTest : public QObject {
    Q_OBJECT

    /// Holds the file until it is destroyed: as a backup does, or as another program that writes.
    static std::unique_ptr<Library> holdLibrary(const WindowDriver& driver, bool isWriting)
    {
        auto other = openLibrary(driver.scratch().path());
        if (!other->connection().run(isWriting ? "BEGIN EXCLUSIVE" : "BEGIN") || !other->settings())
            qFatal("The library can't be held");
        return other;
    }

    static void setNotes(Workspace& workspace, qint64 deckId, const QString& notes)
    {
        Deck deck = *workspace.deck(deckId);
        deck.notes = notes;
        QVERIFY(workspace.saveDeck("Write " + notes, deck));
    }

    static Deck storedDeck(const WindowDriver& driver)
    {
        return openLibrary(driver.scratch().path())->decks()->value(0);
    }

private slots:
    void editsWaitForALockedLibraryAndAreShownMeanwhile()
    {
        for (const bool isWriting : {false, true}) {
            const WindowDriver driver(Seed::TestCards);
            Workspace& workspace = driver.workspace();
            driver.showPage("decks");
            auto other = holdLibrary(driver, isWriting);
            const qint64 id = workspace.addDeck("Add", {.name = "Patient"});
            setNotes(workspace, id, "first");
            setNotes(workspace, id, "second");
            driver.trigger("undo");
            QVERIFY(workspace.setSetting("choice", "kept"));
            driver.showPage("tournament");
            driver.showPage("play");
            QCOMPARE(workspace.deck(id)->notes, "first");
            QCOMPARE(workspace.setting("choice"), "kept");
            const auto* sign = driver.window()->findChild<QLabel*>("waitingText");
            QTRY_VERIFY(sign->isVisible());
            QCOMPARE(sign->text(), "To save: 5");

            other.reset();
            QTRY_VERIFY(!sign->isVisible());
            QCOMPARE(storedDeck(driver).notes, "first");
            QCOMPARE(openLibrary(driver.scratch().path())->setting("choice"), "kept");
            QCOMPARE(driver.shownError(), "");
        }
    }

    void aWaitingEditNeverOverwritesAnotherProgramsAndTheErrorStays()
    {
        const WindowDriver driver(Seed::TestCards);
        Workspace& workspace = driver.workspace();
        const Deck ours = *workspace.deck(workspace.addDeck("Add", {.name = "Shared"}));
        const auto other = holdLibrary(driver, true);
        setNotes(workspace, ours.id, "ours");
        VERIFY_OK(other->connection().run("UPDATE decks SET notes = 'theirs'"));
        VERIFY_OK(other->connection().run("COMMIT"));
        QTRY_COMPARE(workspace.deck(ours.id)->notes, "theirs");
        QVERIFY(driver.shownError().contains("“Write ours” was not saved"));

        setNotes(workspace, ours.id, "later");
        workspace.check(Error{"other", "Another fault"});
        click(driver.window(), "dismissError");
        QVERIFY(driver.shownError().contains("“Write ours” was not saved"));
        click(driver.window(), "dismissError");
        QCOMPARE(driver.shownError(), "");
    }

    void closingWaitsForTheQueueOrAsks()
    {
        const WindowDriver driver(Seed::TestCards);
        auto other = holdLibrary(driver, true);
        driver.workspace().addDeck("Add", {.name = "Last minute"});
        bool letsGo = false;
        QTimer user;
        user.callOnTimeout([&] {
            auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
            if (dialog && letsGo)
                other.reset();
            else if (dialog)
                dialog->reject();
        });
        user.start(10);
        onNextDialog([](QWidget* question) { question->close(); });
        QVERIFY(!driver.window()->close());
        QCOMPARE(driver.workspace().writeQueue().waitingCount(), 1);

        letsGo = true;
        QVERIFY(driver.window()->close());
        QCOMPARE(storedDeck(driver).name, "Last minute");
    }

    void undoBringsItsStepIntoSightAndNamesIt()
    {
        const WindowDriver driver;
        Workspace& workspace = driver.workspace();
        const Deck deck = workspace.decks().first();
        driver.showPage("decks");
        setNotes(workspace, deck.id, "a plan");
        driver.showPage("tournament");
        driver.trigger("undo");
        QVERIFY(find<QToolButton>(driver.window(), "rail-decks")->isChecked());
        QCOMPARE(find<QLabel>(driver.window(), "toastText")->text(),
                 "Undid “Write a plan” in the deck " + deck.name + '.');
        QCOMPARE(*workspace.deck(deck.id), deck);
    }

    void aMissingLibraryOffersItsBackupOrANewStart()
    {
        const ScratchLibrary scratch;
        VERIFY_OK(backUpDaily(openLibrary(scratch.path())->connection()));
        for (const auto& [button, decks] : {std::pair{"restoreLatest", 0}, {"beginNew", 12}}) {
            QVERIFY(QFile::remove(scratch.path()));
            onNextDialog([name = button](QWidget* dialog) { click(dialog, name); });
            const auto workspace = openOrRecover(nullptr, scratch.path());
            QVERIFY(workspace);
            QCOMPARE(workspace->decks().size(), decks);
        }
    }
};

EVERZONE_TEST(NothingLostTest)
#include "nothing_lost_test.moc"
