#include "app/gui/decks/shelf/shelf_view.h"
#include "core/exchange/deck_lists/deck_code.h"
#include "tests/support/test.h"
#include "tests/support/test_decks.h"
#include "tests/support/window_driver.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>

using namespace everzone;
using namespace everzone::test;

namespace {

ShelfView* shelfOf(const WindowDriver& driver)
{
    return find<ShelfView>(driver.window(), "deck-shelf");
}

QStringList shownDecks(const WindowDriver& driver)
{
    const QAbstractItemModel* model = shelfOf(driver)->model();
    QStringList names;
    for (int row = 0; row < model->rowCount(); ++row)
        names << model->index(row, 0).data().toString();
    return names;
}

void clickFirstTile(const WindowDriver& driver, ShelfView::Spot spot)
{
    const ShelfView* shelf = shelfOf(driver);
    QTest::mouseClick(shelf->viewport(), Qt::LeftButton, {},
                      shelf->areaOf(spot, shelf->visualRect(shelf->model()->index(0, 0))).center());
}

void dropFiles(const WindowDriver& driver, const QStringList& paths)
{
    QVERIFY(dropFilesOn(findWidget(driver.window(), "deck-count")->parentWidget(), {}, paths));
}

} // namespace

class DeckShelfTest : public QObject {
    Q_OBJECT

private slots:
    void beginsADeckFromRaceAndLeader()
    {
        const WindowDriver driver(Seed::TestCards);
        driver.showPage("decks");
        onNextDialog([](QWidget* dialog) {
            click(dialog, "new-deck-slurr");
            click(dialog, "create-deck");
        });
        click(driver.window(), "first-deck");
        QCOMPARE(find<QLineEdit>(driver.window(), "deck-name")->text(), "Slurr deck");
        QCOMPARE(textOf(driver.workspace().decks().first().lines), "1 T-S00, 1 T-B01, 1 T-B02, 1 T-B03");
    }

    void renamesDuplicatesAndDeletes()
    {
        const WindowDriver driver(Seed::TestCards);
        driver.workspace().addDeck("Add", caseDeck("typed-with-headings"));
        driver.showPage("decks");
        onNextDialog([](QWidget*) {
            type("First");
            press(Qt::Key_Return);
        });
        driver.trigger("rename-deck");
        driver.trigger("duplicate-deck");
        QCOMPARE(find<QLineEdit>(driver.window(), "deck-name")->text(), "First (2)");
        driver.trigger("delete-deck");
        QCOMPARE(shownDecks(driver), QStringList{"First"});
        driver.trigger("undo");
        QCOMPARE(shownDecks(driver), QStringList({"First (2)", "First"}));
        press(Qt::Key_Delete);
        QCOMPARE(shownDecks(driver).size(), 1);
    }

    void importsFilesListsAndCodes()
    {
        const WindowDriver driver(Seed::TestCards);
        driver.showPage("decks");
        dropFiles(driver, {dataPath("decks/only-49.txt"), dataPath("decks/saved-utf-16.txt")});
        QCOMPARE(shownDecks(driver), QStringList({"saved-utf-16", "only-49"}));

        for (const QString& text :
             {QString("Mazzo: Incollato\n3 Fante orbitale"), deckCodeOf(caseDeck("legal-slurr").lines)}) {
            QGuiApplication::clipboard()->setText(text);
            press(Qt::Key_V, Qt::ControlModifier);
            click(driver.window(), "back-to-shelf");
        }
        QCOMPARE(shownDecks(driver).mid(0, 2), QStringList({"Nest Mother", "Incollato"}));

        chooseFileInNextDialog(dataPath("decks/misspelt-card.txt"));
        click(driver.window(), "import-decks");
        QVERIFY(find<QLabel>(driver.window(), "rule-unknown")->text().contains("Fante orbitalle"));
    }

    void importsNothingIfOneFileIsBad()
    {
        const WindowDriver driver(Seed::TestCards);
        driver.showPage("decks");
        dropFiles(driver, {dataPath("decks/only-49.txt"), writtenFile(driver.scratch().file("bad.txt"), "5000 T-N01")});
        QVERIFY(driver.shownError().contains("bad.txt, line 1"));
        QVERIFY(driver.workspace().decks().isEmpty());
    }

    void searchesAndFilters()
    {
        const WindowDriver driver(Seed::TestCards);
        driver.workspace().addDeck("Add", {.name = "Hive", .lines = {{"T-S00"}}, .tags = {"cup"}});
        driver.workspace().addDeck("Add", {.name = "Fleet", .lines = {{"T-N03"}}});
        driver.showPage("decks");
        driver.trigger("search-decks");
        type("flotilla");
        QCOMPARE(shownDecks(driver), QStringList{"Fleet"});
        click(driver.window(), "shelf-slurr");
        click(driver.window(), "clear-deck-search");
        QTest::keyClick(findWidget(driver.window(), "deck-tag-filter"), Qt::Key_Down);
        QCOMPARE(shownDecks(driver), QStringList{"Hive"});
        clickFirstTile(driver, ShelfView::Spot::Tile);
        QCOMPARE(find<QLineEdit>(driver.window(), "deck-name")->text(), "Hive");
    }

    void startsGoldfishMatchesInOneClick()
    {
        const WindowDriver driver;
        QList<Destination> wishes;
        connect(&driver.workspace().navigator(), &Navigator::requested, this,
                [&](const Destination& wish) { wishes << wish; });
        for (const auto spot : {ShelfView::Spot::Goldfish, ShelfView::Spot::ManyMatches}) {
            driver.showPage("decks");
            clickFirstTile(driver, spot);
        }
        QCOMPARE(wishes.size(), 2);
        QCOMPARE(wishes[0].place, Destination::Place::Goldfish);
        QCOMPARE(wishes[1].place, Destination::Place::GoldfishReport);
        QCOMPARE(wishes[1].deckId, driver.workspace().decks().last().id);
    }
};

EVERZONE_TEST(DeckShelfTest)
#include "deck_shelf_test.moc"
