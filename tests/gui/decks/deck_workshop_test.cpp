#include "app/gui/cards/browser/card_mime.h"
#include "app/gui/decks/list/deck_view.h"
#include "app/gui/decks/parts/deck_drag.h"
#include "app/gui/widgets/chart_view.h"
#include "tests/support/test.h"
#include "tests/support/test_decks.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTreeWidget>

using namespace everzone;
using namespace everzone::test;

namespace {

/// The window on the test cards, with one deck open.
class Workshop : public WindowDriver {
public:
    explicit Workshop(const Deck& deck) : WindowDriver(Seed::TestCards)
    {
        workspace().navigator().go({Destination::Place::Decks, workspace().addDeck("Add", deck)});
        QCoreApplication::processEvents();
    }

    const Deck& deck() const { return workspace().decks().first(); }
    QString text(const QString& label) const { return find<QLabel>(window(), label)->text(); }
    DeckView* list() const { return find<DeckView>(window(), "deck-list"); }

    int rowOf(const QString& name) const
    {
        const QList<DeckRow>& rows = list()->rows();
        return int(std::ranges::find(rows, name, [](const DeckRow& row) { return row.entry.name; }) - rows.begin());
    }

    QPoint centreOf(const QString& name) const
    {
        return list()->visualRect(list()->model()->index(rowOf(name), 0)).center();
    }

    /// "cell cell | cell cell"
    QString table(const QString& name) const
    {
        const auto* tree = find<QTreeWidget>(window(), name);
        QStringList rows;
        for (int row = 0; row < tree->topLevelItemCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < tree->columnCount(); ++column)
                cells << tree->topLevelItem(row)->text(column);
            rows << cells.join(u' ').trimmed();
        }
        return rows.join(" | ");
    }
};

void drop(QWidget* target, const QPoint& point, QMimeData* dragged)
{
    const std::unique_ptr<QMimeData> contents(dragged);
    QVERIFY(dropOn(target, point, *contents));
}

void tabTo(const QString& name)
{
    for (int presses = 0; presses < 10 && QApplication::focusWidget()->objectName() != name; ++presses)
        press(Qt::Key_Tab);
    QCOMPARE(QApplication::focusWidget()->objectName(), name);
}

void enter(const QString& text)
{
    type(text);
    press(Qt::Key_Return);
}

} // namespace

class DeckWorkshopTest : public QObject {
    Q_OBJECT

private slots:
    void buildsADeckByKeyboardAlone()
    {
        const WindowDriver driver(Seed::TestCards);
        press(Qt::Key_2, Qt::ControlModifier);
        onNextDialog([](QWidget*) {
            tabTo("new-deck-name");
            enter("By keyboard");
        });
        press(Qt::Key_N, Qt::ControlModifier);
        for (const char* line :
             {"12 fante", "10 elite", "8 flot", "caccia x10", "4 quantum", "6 scudo", "buried", "echo"})
            enter(line);
        QCOMPARE(find<QLabel>(driver.window(), "rule-locations")->text(), "2 of 3 locations");
        enter("sector 9");
        enter("3 fante");
        press(Qt::Key_Z, Qt::ControlModifier);
        enter("-1 scudo");
        QCOMPARE(find<QLabel>(driver.window(), "deck-verdict")->text(), "Legal deck");
        QCOMPARE(find<QLabel>(driver.window(), "deck-size")->text(), "50/50");

        tabTo("deck-list");
        press(Qt::Key_Minus);
        QCOMPARE(find<QLabel>(driver.window(), "rule-size")->text(), "49 of 50 cards");
        press(Qt::Key_Plus);
        QCOMPARE(driver.scratch().run({"deck", "check", "By keyboard"}).status, 0);
        press(Qt::Key_M);
        QCOMPARE(textOf(driver.workspace().decks().first().maybe), "5 T-X01");
    }

    void addsAndRemovesByClick()
    {
        const Workshop shop(typedDeck("T-N00\n2 T-N01"));
        QTest::mouseClick(shop.list()->viewport(), Qt::LeftButton, {}, shop.list()->buttonPosition(1, 1));
        QCOMPARE(textOf(shop.deck().lines), "1 T-N00, 3 T-N01");
        shop.trigger("show-stacks");
        QTest::mouseClick(shop.list()->viewport(), Qt::LeftButton, {}, shop.list()->buttonPosition(1, -1));
        auto* places = find<DeckView>(shop.window(), "deck-slots");
        QTest::mouseClick(places->viewport(), Qt::LeftButton, {}, places->buttonPosition(0, -1));
        QCOMPARE(textOf(shop.deck().lines), "2 T-N01");

        QTest::mouseClick(places->viewport(), Qt::LeftButton, {}, QPoint(20, 20));
        QCOMPARE(find<QAbstractItemView>(shop.window(), "cardGrid")->model()->rowCount(), 2);
        press(Qt::Key_Return);
        QCOMPARE(textOf(shop.deck().lines), "2 T-N01, 1 T-N00");
    }

    void addsMovesAndRemovesByDrag()
    {
        const Workshop shop(typedDeck("2 T-N01\nT-L01"));
        const auto card = [](const char16_t* code) { return mimeDataOfCards({caseCatalogue().find(code)}); };
        drop(shop.list()->viewport(), shop.centreOf("Orbital Trooper"), card(u"T-N02"));
        drop(shop.list()->viewport(), shop.centreOf("Maybe"), new DeckDrag({{"T-N01", 2}}, DeckPart::Main));
        auto* places = find<DeckView>(shop.window(), "deck-slots");
        drop(places->viewport(), places->visualRect(places->model()->index(1, 0)).center(), card(u"T-L02"));
        QCOMPARE(textOf(shop.deck().lines), "1 T-N02, 1 T-L02");
        QCOMPARE(textOf(shop.deck().maybe), "2 T-N01");
        drop(findWidget(shop.window(), "pool-suited")->parentWidget(), {5, 5},
             new DeckDrag({{"T-N01", 2}}, DeckPart::Maybe));
        QCOMPARE(textOf(shop.deck().maybe), "");
    }

    void narrowsThePoolToTheDecksRace()
    {
        const Workshop shop(caseDeck("legal-slurr"));
        const QAbstractItemModel* pool = find<QAbstractItemView>(shop.window(), "cardGrid")->model();
        QCOMPARE(pool->rowCount(), 12);
        click(shop.window(), "pool-suited");
        QCOMPARE(pool->rowCount(), caseCatalogue().size());
    }

    void completesADeckOrSaysWhyNot()
    {
        const Workshop shop(typedDeck("T-N00\n3 T-N01"));
        shop.trigger("complete-from-owned");
        QVERIFY(shop.shownError().contains("only 47 of the 50"));
        click(shop.window(), "fix-size");
        QCOMPARE(shop.text("deck-verdict"), "Legal deck");
        shop.trigger("undo");
        QCOMPARE(textOf(shop.deck().lines), "1 T-N00, 3 T-N01");
    }

    void leadsToAProblemsCardsAndFixesIt()
    {
        Deck deck = caseDeck("no-base-sea");
        deck.lines << typedDeck("2 T-S01\n2 Fante orbitalle").lines;
        const Workshop shop(deck);
        QCOMPARE(shop.text("deck-verdict"), "Not legal: 3 problems");
        click(shop.window(), "show-race");
        QCOMPARE(textOf(shop.list()->selectedLines()), "2 T-S01");
        click(shop.window(), "fix-race");
        click(shop.window(), "fix-bases");
        click(shop.window(), "fix-unknown");
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QCOMPARE(shop.text("deck-verdict"), "Legal deck");
        QCOMPARE(countOf(shop.deck().lines, u"T-N01"), 14);
        for (int step = 0; step < 3; ++step)
            shop.trigger("undo");
        QCOMPARE(textOf(shop.deck().lines), textOf(deck.lines));
    }

    void restoresANamedVersionAfterARestart()
    {
        Workshop shop(typedDeck("T-N00"));
        enter("3 fante");
        onNextDialog([](QWidget*) { enter("For the cup"); });
        shop.trigger("name-version");
        shop.trigger("focus-quick-add");
        enter("2 elite");
        shop.restart();

        shop.trigger("deck-tool-history");
        auto* versions = find<QTreeWidget>(shop.window(), "version-list");
        QCOMPARE(versions->topLevelItem(1)->text(0), "For the cup");
        QCOMPARE(versions->topLevelItem(0)->text(0), "+2 Elite Squad");
        QCOMPARE(versions->topLevelItem(2)->text(0), "First version");
        QTest::mouseClick(versions->viewport(), Qt::LeftButton, {},
                          versions->visualItemRect(versions->topLevelItem(1)).center());
        QCOMPARE(shop.table("difference-table"), "Elite Squad 0 2 +2");
        click(shop.window(), "restore-version");
        QCOMPARE(textOf(shop.deck().lines), "1 T-N00, 3 T-N01");
        QCOMPARE(versions->topLevelItemCount(), 4);
        QCOMPARE(versions->topLevelItem(0)->text(0), "−2 Elite Squad");
        QCOMPARE(find<QComboBox>(shop.window(), "compare-from")->currentText(), "+2 Elite Squad");
    }

    void comparesWithAnotherDeck()
    {
        const Workshop shop(caseDeck("legal-exactly-50"));
        shop.workspace().addDeck("Add", caseDeck("only-49"));
        shop.trigger("deck-tool-history");
        QTest::keyClick(findWidget(shop.window(), "compare-to"), Qt::Key_End);
        QCOMPARE(shop.table("difference-table"), "Orbital Trooper 12 11 −1");
    }

    void keepsItsFiguresLive()
    {
        const Workshop shop(caseDeck("legal-exactly-50"));
        QVERIFY(shop.text("deck-warnings").startsWith("Echo Trench: 32 of your 40"));
        shop.trigger("deck-tool-odds");
        click(shop.window(), "odds-sea");
        QCOMPARE(shop.text("odds-chance"), "86.4%");
        shop.trigger("focus-quick-add");
        enter("40 flotilla");
        QCOMPARE(shop.text("odds-chance"), ">99.9%");
        QCOMPARE(std::get<BarChart>(find<ChartView>(shop.window(), "curve-chart")->chart()).series[0].bars[2].value,
                 58);
        shop.trigger("undo");
        QTest::mouseClick(shop.list()->viewport(), Qt::LeftButton, {}, shop.centreOf("Quantum Sight"));
        QVERIFY(shop.table("odds-table").startsWith("First hand 10 61.2% 61.2% | After 1 mulligan 9 56.9% 87.1%"));
        shop.trigger("deck-tool-armies");
        QVERIFY(shop.table("armies-table").startsWith("Buried City 6 "));
    }

    void dealsHandsAndMulligans()
    {
        const Workshop shop(caseDeck("legal-exactly-50"));
        shop.trigger("deck-tool-hand");
        const QAbstractItemModel* hand = find<QAbstractItemView>(shop.window(), "sample-hand")->model();
        QCOMPARE(hand->rowCount(), 11);
        click(shop.window(), "sample-mulligan");
        QCOMPARE(hand->rowCount(), 10);
        QCOMPARE(hand->index(0, 0).data().toString(), "Vega, the Admiral");
        click(shop.window(), "deal-hand");
        QCOMPARE(hand->rowCount(), 11);
    }

    void listsWhatIsMissing()
    {
        const Workshop shop(typedDeck("6 T-N03\n2 T-N01"));
        shop.workspace().addDeck("Add", typedDeck("Deck: Fleet\n3 T-N03"));
        shop.trigger("deck-tool-missing");
        QCOMPARE(shop.table("missing-table"), "101st Flotilla 6 4 2 Fleet ×3 | Orbital Trooper 2 12 –");
        click(shop.window(), "copy-shopping-list");
        QCOMPARE(QGuiApplication::clipboard()->text(), "2 101st Flotilla [T-N03]\n");
    }

    void savesNameTagsAndNotesAtOnce()
    {
        Workshop shop(typedDeck("T-N00"));
        shop.trigger("deck-tool-notes");
        click(shop.window(), "deck-tags");
        type("fast, cup, FAST");
        press(Qt::Key_Tab);
        type("<b>Keep</b> seas");
        click(shop.window(), "deck-name");
        press(Qt::Key_A, Qt::ControlModifier);
        enter("Renamed");
        shop.restart();
        QCOMPARE(find<QLineEdit>(shop.window(), "deck-name")->text(), "Renamed");
        QCOMPARE(shop.deck().tags, QStringList({"fast", "cup"}));
        QCOMPARE(shop.deck().notes, "<b>Keep</b> seas");
    }

    void makesAFormatAndJudgesByIt()
    {
        const Workshop shop(caseDeck("legal-exactly-50"));
        const QString file = shop.scratch().file("club.json");
        QString afterTheName;
        onNextDialog([&](QWidget* dialog) {
            click(dialog, "new-format");
            enter("Club");
            press(Qt::Key_Tab);
            // Not QCOMPARE at once: a failure here would leave the dialog open.
            afterTheName = QApplication::focusWidget()->objectName();
            click(dialog, "format-keep-hand");
            click(dialog, "format-ban");
            enter("caccia");
            chooseFileInNextDialog(file);
            click(dialog, "export-format");
            click(dialog, "close-formats");
        });
        shop.trigger("edit-formats");
        QCOMPARE(afterTheName, "format-minimum");
        QCOMPARE(shop.workspace().formats(),
                 QList({Format{.name = "Club", .bannedCodes = {"T-N04"}, .keepHand = true}}));
        QTest::keyClick(findWidget(shop.window(), "deck-format"), Qt::Key_Down);
        QCOMPARE(shop.text("rule-banned"), "Banned in this format: 10× X-7 Fighter");

        onNextDialog([&](QWidget* dialog) {
            click(dialog, "delete-format");
            QCOMPARE(shop.deck().format, "");
            chooseFileInNextDialog(file);
            click(dialog, "import-format");
            click(dialog, "close-formats");
        });
        shop.trigger("edit-formats");
        QCOMPARE(shop.workspace().formats().first().bannedCodes, QStringList{"T-N04"});
    }
};

EVERZONE_TEST(DeckWorkshopTest)
#include "deck_workshop_test.moc"
