#include "app/gui/cards/browser/shared_index.h"
#include "tests/gui/cards/cards_driver.h"
#include "tests/gui/cards/form_steps.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QTableView>
#include <QTreeWidget>

using namespace everzone;
using namespace everzone::test;

namespace {

using Texts = QMap<QString, QString>;

QString focused()
{
    return QApplication::focusWidget()->objectName();
}

void change(const CardsDriver& driver, const QString& code, const std::function<void(Card&)>& edit)
{
    Card card = driver.stored(code);
    edit(card);
    driver.workspace().apply("", {.cards = {{driver.stored(code), card}}});
}

/// Presses Esc in the form, and then that button of the question.
void escapeAndAnswer(QWidget* dialog, const QString& button)
{
    onNextDialog([button](QWidget* question) { click(question, button); });
    QTest::keyClick(dialog, Qt::Key_Escape);
}

} // namespace

class CollectorFieldsTest : public QObject {
    Q_OBJECT

private slots:
    void theFormTakesEveryFieldAndEnterSavesFromTheTextBox()
    {
        const CardsDriver driver(Seed::Empty);
        onNextDialog([](QWidget* dialog) {
            typeFields({"Probe", "2", "x", "1", "*", " ", "", "", "", "Drone / Scout", "Rare"});
            QCOMPARE(find<QLabel>(dialog, "printedNotice")->text(),
                     "Attack is printed as X, and counts as 0. Range is printed as *, and counts as 0.");
            QCOMPARE(focused(), "text_en");
            type("One.");
            press(Qt::Key_Return, Qt::ShiftModifier);
            type("Two.");
            QVERIFY(!dialog->findChild<QWidget*>("notes")->isVisible());
            click(dialog, "moreFields");
            find<QComboBox>(dialog, "artist")->setEditText("Ada");
            onNextDialog([](QWidget*) {
                type("Price");
                press(Qt::Key_Return);
            });
            click(dialog, "addOwnField");
            find<QLineEdit>(dialog, "own Price")->setText("1,50");
            QTest::keyClick(findWidget(dialog, "text_en"), Qt::Key_Return);
            QCOMPARE(dialog->focusWidget()->objectName(), "name_en");
            QCOMPARE(find<QLineEdit>(dialog, "own Price")->text(), "");
            QCOMPARE(find<QComboBox>(dialog, "rarity")->currentText(), "");
            QCOMPARE(find<QComboBox>(dialog, "rarity")->itemText(0), "Rare");
            QTest::keyClick(dialog, Qt::Key_Escape);
        });
        driver.trigger("newCard");
        const Card card = driver.stored(driver.shownCodes());
        QCOMPARE(card.types, QStringList({"Drone", "Scout"}));
        QCOMPARE(QStringList({card.rarity, card.artist, card.text.en}), QStringList({"Rare", "Ada", "One.\nTwo."}));
        QCOMPARE(card.extra, Texts({{"Price", "1,50"}}));
        QCOMPARE(card.printed, Texts({{"attack", "X"}, {"range", "*"}}));
        QVERIFY(driver.label("cardDetails").contains("Artist: Ada · Price: 1,50"));
    }

    void anEditKeepsWhatItDoesNotTouch()
    {
        const CardsDriver driver;
        change(driver, "T-N01", [](Card& card) {
            card.notes = "Bent\ncorner";
            card.extra = {{"Shelf", "A\n3"}};
            card.defence = 0;
            card.printed = {{"defence", "*"}};
        });
        Card wanted = driver.stored("T-N01");
        wanted.attack = 9;
        driver.search("shelf:a");
        onNextDialog([](QWidget* dialog) {
            QVERIFY(findWidget(dialog, "notes")->isVisible());
            find<QLineEdit>(dialog, "attack")->setText("9");
            press(Qt::Key_Return);
        });
        driver.trigger("editCard");
        QCOMPARE(driver.stored("T-N01"), wanted);
    }

    void tabGoesToTheOtherNameOnlyIfThisOneIsEmpty()
    {
        const CardsDriver driver(Seed::Empty);
        onNextDialog([](QWidget*) {
            press(Qt::Key_Tab);
            QCOMPARE(focused(), "name_it");
            press(Qt::Key_Escape);
        });
        driver.trigger("newCard");
    }

    void escapeAsksBeforeItLosesAnything()
    {
        const CardsDriver driver;
        driver.search("fante");
        for (const QString answer : {"discardUnsaved", "saveUnsaved"}) {
            onNextDialog([&](QWidget* dialog) {
                find<QLineEdit>(dialog, "attack")->setText("8");
                escapeAndAnswer(dialog, "keepTyping");
                QCOMPARE(find<QLineEdit>(dialog, "attack")->text(), "8");
                escapeAndAnswer(dialog, answer);
            });
            driver.trigger("editCard");
            QCOMPARE(driver.stored("T-N01").attack, answer == "saveUnsaved" ? 8 : 3);
        }
        onNextDialog([](QWidget* dialog) {
            find<QLineEdit>(dialog, "name_en")->setText("Half");
            escapeAndAnswer(dialog, "saveUnsaved");
            QVERIFY(findWidget(dialog, "fault resources")->isVisible());
            escapeAndAnswer(dialog, "discardUnsaved");
        });
        driver.trigger("newCard");
        QCOMPARE(driver.workspace().catalogue().size(), 20);
    }

    void manyCardsGainATypeARarityAndAnOwnField()
    {
        const CardsDriver driver;
        change(driver, "T-S01", [](Card& card) {
            card.types = {"Larva"};
            card.extra = {{"Shelf", "1"}};
        });
        driver.search("race:slurr");
        press(Qt::Key_Down);
        press(Qt::Key_A, Qt::ControlModifier);
        onNextDialog([](QWidget* dialog) {
            find<QLineEdit>(dialog, "types")->setText("+Swarm");
            find<QComboBox>(dialog, "rarity")->setEditText("Rare");
            find<QLineEdit>(dialog, "own Shelf")->setText("2");
            click(dialog, "applyBulkEdit");
        });
        driver.trigger("bulkEdit");
        QCOMPARE(driver.stored("T-S01").types, QStringList({"Larva", "Swarm"}));
        QCOMPARE(driver.stored("T-S02").extra, Texts({{"Shelf", "2"}}));

        driver.trigger("switchCardsTab");
        auto* grouping = find<QComboBox>(driver.window(), "collectionGrouping");
        while (grouping->currentText() != "Rarity")
            QTest::keyClick(grouping, Qt::Key_Down);
        const QTreeWidgetItem* set = find<QTreeWidget>(driver.window(), "setList")->topLevelItem(0);
        QCOMPARE(set->childCount(), 2);
        QCOMPARE(set->child(0)->text(0), "Rare");
        QVERIFY(set->child(0)->text(2).endsWith("of 4"));
        QCOMPARE(set->child(1)->text(0), "Rarity: not given");
    }

    void anOwnFieldIsAColumnOfTheTable()
    {
        CardsDriver driver;
        click(driver.window(), "showTable");
        change(driver, "T-N01", [](Card& card) { card.extra = {{"Price", "10"}}; });
        driver.restart();
        const auto* table = find<QTableView>(driver.window(), "cardTable");
        const int last = table->model()->columnCount() - 1;
        QCOMPARE(table->model()->headerData(last, Qt::Horizontal).toString(), "Price");
        QVERIFY(!table->isColumnHidden(last));
        const QString first = driver.browser().shownCards().front()->code;
        table->model()->setData(table->model()->index(0, last), "2,50");
        QTRY_COMPARE(driver.stored(first).extra, Texts({{"Price", "2,50"}}));
        driver.search("price>3");
        QCOMPARE(driver.shownCodes(), "T-N01");
    }

    void manyCardsAreIndexedWhileTheWindowLives()
    {
        const CardsDriver driver;
        SharedIndex::of(driver.workspace()).setMostCardsAtOnce(5);
        Change change;
        for (int number = 0; number < 10; ++number)
            change.cards.append({std::nullopt, Card{.code = "Z-" + QString::number(number),
                                                    .name = {"Zeta"},
                                                    .kind = Kind::Support,
                                                    .terrain = everyTerrain}});
        driver.workspace().apply("", change);
        QVERIFY(findWidget(driver.window(), "indexingCards")->isVisible());
        driver.browser().selectCard("Z-7");
        QTRY_COMPARE(driver.browser().shownCards().size(), 30);
        QCOMPARE(driver.browser().currentCard()->code, "Z-7");
        driver.search("zeta");
        QCOMPARE(driver.browser().shownCards().size(), 10);
    }
};

EVERZONE_TEST(CollectorFieldsTest)
#include "collector_fields_test.moc"
