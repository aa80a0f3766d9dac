#include "app/gui/widgets/chart_view.h"
#include "core/decks/fingerprint.h"
#include "tests/support/printed_pages.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"

#include <QLabel>
#include <QLineEdit>

using namespace everzone;
using namespace everzone::test;

namespace {

QString textOf(const WindowDriver& driver, const QString& label)
{
    return find<QLabel>(driver.window(), label)->text();
}

/// The pool's card at that place, by the keys that lead to it.
void addFromPool(int place)
{
    press(Qt::Key_Home);
    for (int step = 0; step < place; ++step)
        press(Qt::Key_Right);
    press(Qt::Key_Return);
}

void buildDeck(const WindowDriver& driver)
{
    driver.showPage("decks");
    onNextDialog([](QWidget* dialog) {
        click(dialog, "new-deck-uthron");
        click(dialog, "new-deck-name");
        type("Città di ferro");
        click(dialog, "create-deck");
    });
    click(driver.window(), "new-deck");
    QCOMPARE(textOf(driver, "deck-verdict"), "Not legal: 2 problems");
    click(driver.window(), "quick-add");
    type("4 drone");
    press(Qt::Key_Return);
    QCOMPARE(textOf(driver, "rule-size"), "5 of 50 cards");
    click(driver.window(), "fix-locations");
    for (const int place : {0, 6, 12})
        addFromPool(place);
    QCOMPARE(textOf(driver, "deck-verdict"), "Not legal: 1 problem");
    click(driver.window(), "fix-size");
    QCOMPARE(textOf(driver, "deck-verdict"), "Legal deck");
}

void playGoldfish(const WindowDriver& driver)
{
    click(driver.window(), "goldfish-deck");
    click(driver.window(), "playTheRest");
    QTRY_COMPARE(findWidget(driver.window(), "headline")->accessibleName(), "Victory");
    driver.showPage("decks");
    click(driver.window(), "goldfish-report");
    QTRY_COMPARE_WITH_TIMEOUT(textOf(driver, "reportTitle"), "Città di ferro against a goldfish", 60'000);
    QCOMPARE(find<ChartView>(driver.window(), "chart0")->accessibleName(), "Turns to win");
    driver.showPage("decks");
}

} // namespace

class FirstFiveMinutesTest : public QObject {
    Q_OBJECT

private slots:
    void buildsTestsAndPrintsADeckThatOutlivesARestart()
    {
        WindowDriver driver;
        buildDeck(driver);
        QVERIFY(!QTest::currentTestFailed());
        const Deck built = driver.workspace().decks().last();
        playGoldfish(driver);

        const QString sheet = driver.scratch().file("sheet.pdf");
        onNextDialog([&](QWidget* dialog) {
            chooseFileInNextDialog(sheet);
            click(dialog, "saveExport");
            click(dialog, "closeExport");
        });
        click(driver.window(), "export-deck");
        const QString printed = PrintedPages(contentsOf(sheet)).text();
        QVERIFY(printed.contains(built.name) && printed.contains(fingerprintOf(built.lines)));

        driver.restart();
        QCOMPARE(find<QLineEdit>(driver.window(), "deck-name")->text(), built.name);
        QCOMPARE(textOf(driver, "deck-verdict"), "Legal deck");
        QCOMPARE(driver.workspace().decks().last(), built);
    }
};

EVERZONE_TEST(FirstFiveMinutesTest)
#include "first_five_minutes_test.moc"
