#include "app/gui/events/tournament_page.h"
#include "core/exchange/deck_lists/deck_code.h"
#include "tests/gui/events/desk_driver.h"
#include "tests/support/export_samples.h"
#include "tests/support/test.h"

#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>

using namespace everzone;
using namespace everzone::test;

class EventPlayersTest : public QObject {
    Q_OBJECT

    static void dropOnPage(const DeskDriver& driver, const QStringList& paths)
    {
        QVERIFY(dropFilesOn(driver.window()->findChild<TournamentPage*>(), {50, 50}, paths));
        QCoreApplication::processEvents();
    }

private slots:
    void aWalkInGetsAListLaterAndCanDropAndComeBack()
    {
        const DeskDriver driver({"Zeno", "", "<b>Ada</b>"});
        QCOMPARE(driver.column("roster", 0), (QStringList{"<b>Ada</b>", "Zeno"}));
        QCOMPARE(driver.column("roster", 3), (QStringList{"No list", "No list"}));
        QVERIFY(driver.label("nextStepHint").startsWith("2 players have no legal list"));

        chooseFileInNextDialog(dataPath("decks/legal-slurr.txt"));
        driver.trigger("attachFile");
        QCOMPARE(driver.column("roster", 3), (QStringList{"Legal", "No list"}));
        QCOMPARE(driver.stored().competition.players.size(), 2);

        click(driver.window(), "dropPlayerButton");
        QCOMPARE(driver.column("roster", 4), (QStringList{"Dropped", ""}));
        click(driver.window(), "dropPlayerButton");
        QCOMPARE(driver.stored().competition.activePlayers().size(), 2);

        find<QTableView>(driver.window(), "roster")->setFocus();
        press(Qt::Key_Down);
        press(Qt::Key_F2);
        type("Zoe");
        press(Qt::Key_Return);
        QTRY_COMPARE(driver.column("roster", 0).last(), "Zoe");
        press(Qt::Key_Delete);
        QCOMPARE(driver.stored().competition.players.size(), 1);
    }

    void aPlayerAddedWithCtrlEnterIsTheOnlyOneSelected()
    {
        const DeskDriver driver({"Ada"});
        onNextDialog([](QWidget* /*dialog*/) {
            type("Bea");
            press(Qt::Key_Return, Qt::ControlModifier);
        });
        driver.trigger("addPlayers");
        driver.trigger("removeLists");
        QCOMPARE(driver.column("roster", 0), QStringList{"Ada"});
    }

    void aNameThatIsTakenKeepsTheDialogOpen()
    {
        const DeskDriver driver({"Ada Rossi"});
        onNextDialog([](QWidget* dialog) {
            find<QPlainTextEdit>(dialog, "playerNames")->setPlainText("Bea\nrossi ada");
            // The driver would pass over a dialog that it has seen before.
            dialog->setProperty("handled", false);
            onNextDialog([](QWidget* again) {
                QVERIFY(find<QLabel>(again, "outcome")->text().contains("“Ada Rossi” is already"));
                click(again, "cancel");
            });
            find<QPushButton>(dialog, "confirm")->click();
        });
        driver.trigger("addPlayers");
        QCOMPARE(driver.column("roster", 0), QStringList{"Ada Rossi"});
    }

    void aDialogDoesNotOverwriteWhatTheCommandLineDidMeanwhile()
    {
        const DeskDriver driver({"Ada", "Bea"});
        driver.startRounds([&](QWidget* /*dialog*/) {
            QCOMPARE(driver.scratch().run({"event", "add", "Spring Open", "Cleo"}).status, 0);
            driver.workspace().noticeOutsideChanges();
        });
        QCOMPARE(driver.stored().competition.players.size(), 3);
        QVERIFY(!driver.shownError().isEmpty());
    }

    void aTypoIsMendedOnRecordAndStaysMended()
    {
        const DeskDriver driver({});
        const QString file = writtenFile(driver.scratch().file("Ada.txt"),
                                         contentsOf(dataPath("decks/only-49.txt")) + "\n1 Orbital Troper\n");
        dropOnPage(driver, {file});
        QTRY_COMPARE(driver.column("roster", 3), QStringList{"Not legal"});
        onNextDialog([](QWidget* dialog) {
            QVERIFY(!findWidget(dialog, "confirm")->isEnabled());
            click(dialog, "useSuggestion");
            find<QLineEdit>(dialog, "mendNote")->setText("Asked the player");
            click(dialog, "confirm");
        });
        click(driver.window(), "mendListButton");
        QCOMPARE(driver.column("roster", 3), QStringList{"Legal"});
        QCOMPARE(driver.column("roster", 4), QStringList{"Mended"});
        QVERIFY(find<QPlainTextEdit>(driver.window(), "listMends")
                    ->toPlainText()
                    .endsWith("−1 Orbital Troper, +1 Orbital Trooper · Asked the player"));
        dropOnPage(driver, {file});
        QCOMPARE(driver.stored().lists.size(), 1);
        driver.trigger("undo");
        QCOMPARE(driver.column("roster", 3), QStringList{"Not legal"});
    }

    void aPictureRegistersByItsCodeOrNotAtAll()
    {
        const DeskDriver driver({});
        DeckExport wanted = sampleExport();
        wanted.details.player = "Ada Rossi";
        const QImage sheet = pageImage(*wanted.document(), 0, 1200);
        QVERIFY(sheet.save(driver.scratch().file("IMG_1.jpg")));
        QVERIFY(sheet.copy(0, 900, 200, 200).save(driver.scratch().file("IMG_2.jpg")));
        dropOnPage(driver, {driver.scratch().file("IMG_1.jpg"), driver.scratch().file("IMG_2.jpg")});
        QTRY_VERIFY(driver.shownError().startsWith("1 picture not registered. IMG_2.jpg: No deck's QR code"));
        QCOMPARE(driver.column("roster", 0), QStringList{"Ada Rossi"});
        QCOMPARE(driver.label("rosterSummary"), "1 list · 1 legal");
    }

    void theListsGoToTheShelfInOneStepAndToTheLab()
    {
        const DeskDriver driver({"Cleo"});
        const QString code = deckCodeOf(sampleExport().deck.lines);
        QGuiApplication::clipboard()->setText("Ada: " + code + "\nBea: " + code);
        onNextDialog([](QWidget* dialog) { click(dialog, "confirm"); });
        driver.trigger("pasteLists");
        driver.trigger("listsToShelf");
        driver.trigger("listsToShelf");
        QCOMPARE(driver.workspace().decks().size(), 2);
        driver.trigger("undo");
        QCOMPARE(driver.workspace().decks().size(), 0);

        const QSignalSpy wishes(&driver.workspace().navigator(), &Navigator::requested);
        driver.trigger("listsToLab");
        QCOMPARE(wishes.at(0).at(0).value<Destination>().tournamentId, driver.stored().tournament.id);
    }
};

EVERZONE_TEST(EventPlayersTest)
#include "event_players_test.moc"
