#include "app/gui/events/tournament_page.h"
#include "core/exchange/deck_lists/deck_code.h"
#include "tests/support/export_samples.h"
#include "tests/support/printed_pages.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QLabel>
#include <QTableView>

using namespace everzone;
using namespace everzone::test;

class TournamentPageTest : public QObject {
    Q_OBJECT

    static void createEvent(const WindowDriver& driver)
    {
        driver.showPage("tournament");
        onNextDialog([](QWidget* dialog) {
            QVERIFY(!findWidget(dialog, "confirm")->isEnabled());
            type("Spring Open");
            click(dialog, "confirm");
        });
        click(driver.window(), "newEventButton");
    }

    static QString folderOfLists(const WindowDriver& driver)
    {
        QString folder = driver.scratch().file("lists");
        QDir().mkpath(folder);
        writtenFile(folder + "/Zeno.txt", contentsOf(dataPath("decks/legal-slurr.txt")));
        writtenFile(folder + "/Ada Rossi.txt", contentsOf(dataPath("decks/only-49.txt")));
        writtenFile(folder + "/Ada Rossi (2).txt", contentsOf(dataPath("decks/legal-exactly-50.txt")));
        writtenFile(folder + "/Bea.json", "{\"cards\": [");
        return folder;
    }

    /// One column of the roster.
    static QStringList column(const WindowDriver& driver, int number)
    {
        const QAbstractItemModel* model = find<QTableView>(driver.window(), "roster")->model();
        QStringList cells;
        for (int row = 0; row < model->rowCount(); ++row)
            cells += model->index(row, number).data().toString();
        return cells;
    }

    static void drop(const WindowDriver& driver, const QString& path)
    {
        QVERIFY(dropFilesOn(driver.window()->findChild<TournamentPage*>(), {50, 50}, {path}));
        QCoreApplication::processEvents();
    }

private slots:
    void aFolderIsRegisteredPrintedAndKept()
    {
        WindowDriver driver(Seed::TestCards);
        createEvent(driver);
        chooseFileInNextDialog(folderOfLists(driver));
        click(driver.window(), "addFolderButton");
        QCOMPARE(column(driver, 0), (QStringList{"Ada Rossi", "Ada Rossi (2)", "Bea", "Zeno"}));
        QCOMPARE(column(driver, 1), (QStringList{"Numan", "Numan", "", "Slurr"}));
        QCOMPARE(column(driver, 3), (QStringList{"Not legal", "Legal", "Unreadable", "Legal"}));
        const QStringList notes = column(driver, 4);
        QCOMPARE(notes.first(2), (QStringList{"List 1 of 2 · 49 of 50 cards", "List 2 of 2"}));
        QVERIFY(notes[2].contains("not valid JSON"));

        onNextDialog([&](QWidget* dialog) {
            QTRY_VERIFY(findWidget(dialog, "saveExport")->isEnabled());
            chooseFileInNextDialog(driver.scratch().file("sheets.pdf"));
            click(dialog, "saveExport");
            click(dialog, "closeExport");
        });
        driver.trigger("printSheets");
        const PrintedPages sheets(contentsOf(driver.scratch().file("sheets.pdf")));
        QCOMPARE(sheets.count(), 3);
        QVERIFY(sheets.text(3).contains("Zeno") && sheets.text(3).contains("Spring Open"));
        chooseFileInNextDialog(driver.scratch().file("breakdown.csv"));
        driver.trigger("exportBreakdown");
        QVERIFY(contentsOf(driver.scratch().file("breakdown.csv")).contains("Slurr;Nest Mother;1;50"));

        driver.restart();
        driver.showPage("tournament");
        QCOMPARE(column(driver, 4), notes);
        click(driver.window(), "problemsOnly");
        QCOMPARE(column(driver, 0).size(), 3);
    }

    void aFolderDroppedAgainAddsOnlyWhatIsNew()
    {
        const WindowDriver driver(Seed::TestCards);
        createEvent(driver);
        const QString folder = folderOfLists(driver);
        drop(driver, folder);
        QCOMPARE(column(driver, 0).size(), 4);
        writtenFile(folder + "/Cleo.txt", contentsOf(dataPath("decks/legal-slurr.txt")));
        drop(driver, folder);
        QTRY_COMPARE(column(driver, 0).size(), 5);
    }

    void pastingRenamingAndRemovingCanBeUndone()
    {
        const WindowDriver driver(Seed::TestCards);
        createEvent(driver);
        const QString code = deckCodeOf(sampleExport().deck.lines);
        QGuiApplication::clipboard()->setText("Ada: " + code + "\nBea: " + code);
        onNextDialog([](QWidget* dialog) { click(dialog, "confirm"); });
        driver.trigger("pasteLists");
        find<QTableView>(driver.window(), "roster")->setFocus();
        press(Qt::Key_F2);
        type("Cleo");
        press(Qt::Key_Return);
        QTRY_COMPARE(column(driver, 0), (QStringList{"Bea", "Cleo"}));
        press(Qt::Key_Delete);
        QCOMPARE(column(driver, 0), QStringList{"Bea"});
        driver.trigger("deleteEvent");
        findWidget(driver.window(), "newEventButton");
        for (int step = 0; step < 3; ++step)
            driver.trigger("undo");
        QCOMPARE(column(driver, 0), (QStringList{"Ada", "Bea"}));
    }

    void aRegisteredListIsFrozen()
    {
        WindowDriver driver(Seed::TestCards);
        Workspace& workspace = driver.workspace();
        const qint64 id = workspace.addDeck("Add", sampleExport().deck);
        createEvent(driver);
        onNextDialog([](QWidget* dialog) {
            type("Ada");
            click(dialog, "confirm");
        });
        driver.trigger("addShelfDeck");
        const QStringList fingerprints = column(driver, 2);

        Card turncoat = *workspace.catalogue().find(u"T-N01");
        turncoat.race = Race::Slurr;
        QVERIFY(workspace.apply("Delete", {.decks = {{*workspace.deck(id), {}}}}));
        QVERIFY(workspace.apply("Edit", {.cards = {{*workspace.catalogue().find(u"T-N01"), turncoat},
                                                   {*workspace.catalogue().find(u"T-N00"), {}}}}));
        driver.restart();
        driver.showPage("tournament");
        QCOMPARE(column(driver, 2), fingerprints);
        QCOMPARE(find<QLabel>(driver.window(), "listVerdict")->text(), "Legal · 50 cards");
    }
};

EVERZONE_TEST(TournamentPageTest)
#include "tournament_page_test.moc"
