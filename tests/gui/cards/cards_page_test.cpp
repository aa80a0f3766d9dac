#include "app/gui/cards/browser/card_mime.h"
#include "core/cards/card_codes.h"
#include "core/decks/deck_edits.h"
#include "tests/gui/cards/cards_driver.h"
#include "tests/gui/cards/form_steps.h"
#include "tests/support/test.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QSignalSpy>
#include <QSpinBox>

using namespace everzone;
using namespace everzone::test;

class CardsPageTest : public QObject {
    Q_OBJECT

private slots:
    void searchAndFiltersNarrowAsYouType()
    {
        CardsDriver driver;
        driver.search("unita d'el");
        QCOMPARE(driver.shownCodes(), "T-N02");
        QCOMPARE(driver.label("cardOrigin"), "T-N02 · Test");
        type(" race:elf");
        QVERIFY(driver.label("searchFault").contains("character 17"));
        QCOMPARE(driver.shownCodes(), "T-N02");
        press(Qt::Key_Escape);

        for (const char* chip : {"filter race:slurr", "filter race:uthron", "filter kind:unit", "filter terrain:space"})
            click(driver.window(), chip);
        QCOMPARE(driver.shownCodes(), "T-S02 T-U01");
        click(driver.window(), "filter owned>0");
        driver.restart();
        QCOMPARE(driver.shownCodes(), "T-S02");
        click(driver.window(), "moreFilters");
        find<QSpinBox>(driver.window(), "filter attack>=")->setValue(4);
        press(Qt::Key_Escape);
        click(driver.window(), "clearSearch");
        QCOMPARE(driver.label("cardCount"), "20 cards");
    }

    void theStarterSetAndAbilityTextAreMarked()
    {
        const CardsDriver driver(Seed::Starter);
        QVERIFY(driver.label("starterNote").contains("unofficial"));
        QVERIFY(driver.label("cardOrigin").contains("unofficial"));
        driver.workspace().apply("", {.cards = {{std::nullopt, Card{.code = "A",
                                                                    .name = {"A"},
                                                                    .kind = Kind::Support,
                                                                    .terrain = everyTerrain,
                                                                    .text = {"Pesca."}}}}});
        driver.browser().selectCard("A");
        QCOMPARE(driver.label("cardAbility"), "Pesca.");
        QVERIFY(driver.label("cardAbilityNote").contains("engine"));
    }

    void cardsAreEnteredByKeyboardAlone()
    {
        const CardsDriver driver(Seed::Empty);
        onNextDialog([](QWidget* dialog) {
            for (int field = 0; field < 4; ++field)
                press(Qt::Key_Backtab);
            typeFields({"Prima onda", "PO-001", "u", "s", "Night Crawler"});
            press(Qt::Key_Backtab);
            typeFields({"Strisciante", "2", "tre"});
            QVERIFY(find<QLabel>(dialog, "fault resources")->text().contains("Attack: A whole number from 0 to 99"));
            typeFields({"1", "0", " ", "", " "});
            press(Qt::Key_Return);
            QCOMPARE(QApplication::focusWidget()->objectName(), "attack");
            type("3");
            press(Qt::Key_Return);
            QCOMPARE(find<QLineEdit>(dialog, "code")->text(), "PO-002");
            typeFields({"Brood", "1", "1", "1", "1", "", " "});
            press(Qt::Key_Return);

            press(Qt::Key_Backtab);
            press(Qt::Key_Backtab);
            press(Qt::Key_Down);
            press(Qt::Key_Down);
            QVERIFY(!dialog->findChild<QWidget*>("attack")->isVisible());
            typeFields({"", "Cove", "9", "4", " ", " "});
            press(Qt::Key_Return);
            press(Qt::Key_Escape);
        });
        press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(driver.stored("PO-001"), (Card{.code = "PO-001",
                                                .name = {"Strisciante", "Night Crawler"},
                                                .race = Race::Slurr,
                                                .terrain = Terrain::Land | Terrain::Space,
                                                .resources = 2,
                                                .attack = 3,
                                                .defence = 1,
                                                .owned = 1,
                                                .set = "Prima onda"}));
        QCOMPARE(driver.stored("PO-002").race, Race::Slurr);
        QCOMPARE(driver.stored("PO-003"), (Card{.code = "PO-003",
                                                .name = {"", "Cove"},
                                                .kind = Kind::Location,
                                                .terrain = Terrain::Sea,
                                                .resources = 9,
                                                .turns = 4,
                                                .owned = 1,
                                                .set = "Prima onda"}));
        driver.undo();
        QCOMPARE(driver.shownCodes(), "PO-001 PO-002");
    }

    void aDuplicateIsProposedAFreeCode()
    {
        const CardsDriver driver;
        driver.search("larva");
        onNextDialog([](QWidget* dialog) {
            QVERIFY(find<QLabel>(dialog, "namesake")->text().contains("T-S01"));
            type("Queen Larva");
            click(dialog, "saveCard");
        });
        driver.trigger("duplicateCard");
        const Card& copy = *driver.browser().currentCard();
        QVERIFY(isMadeUpCode(copy));
        QCOMPARE(driver.stored(copy.code).name, (LocalText{"Larva vorace", "Queen Larva"}));
    }

    void oneKeyChangesTheCopiesOwnedWithoutAReload()
    {
        const CardsDriver driver;
        const Card* untouched = driver.workspace().catalogue().find(u"T-N01");
        driver.search("kind:leader");
        press(Qt::Key_Down);
        press(Qt::Key_Right);
        type("+++-");
        QCOMPARE(driver.stored("T-N09").owned, 2);
        QCOMPARE(driver.label("ownedCount"), "2 copies owned");
        QCOMPARE(driver.workspace().catalogue().find(u"T-N01"), untouched);
        driver.undo();
        QCOMPARE(driver.stored("T-N09").owned, 0);
    }

    void cellsAreEditedInTheTable()
    {
        const CardsDriver driver;
        click(driver.window(), "showTable");
        driver.search("fante");
        press(Qt::Key_Down);
        for (int column = 0; column < 4; ++column)
            press(Qt::Key_Right);
        type("7");
        press(Qt::Key_Return);
        QTRY_COMPARE(driver.stored("T-N01").attack, 7);
        type("2,5");
        press(Qt::Key_Return);
        QTRY_VERIFY(driver.shownError().contains("Attack “2,5”"));
        driver.undo();
        QCOMPARE(driver.stored("T-N01").attack, 3);
    }

    void manyCardsChangeInOneStep()
    {
        const CardsDriver driver;
        driver.search("race:slurr");
        press(Qt::Key_Down);
        press(Qt::Key_A, Qt::ControlModifier);
        onNextDialog([](QWidget* dialog) {
            type("Hive");
            find<QLineEdit>(dialog, "range")->setText("-2");
            click(dialog, "applyBulkEdit");
            QVERIFY(find<QLabel>(dialog, "bulkFault")->text().contains("Nest Mother, Range"));
            find<QLineEdit>(dialog, "range")->setText("2");
            click(dialog, "applyBulkEdit");
        });
        driver.trigger("bulkEdit");
        QCOMPARE(driver.stored("T-S03").set, "Hive");
        QCOMPARE(driver.stored("T-S00").range, 2);
        QCOMPARE(driver.browser().selectedCards().size(), 4);
        driver.undo();
        QCOMPARE(driver.stored("T-S03").set, "Test");
    }

    void decksFollowACodeAndHealAfterADeletion()
    {
        const CardsDriver driver;
        const qint64 id = driver.workspace().addDeck("", {.name = "Rush", .lines = {{"T-N01", 3}}});
        driver.search("fante");
        onNextDialog([](QWidget* dialog) {
            find<QLineEdit>(dialog, "code")->setText("F-1");
            press(Qt::Key_Return);
        });
        driver.trigger("editCard");
        QCOMPARE(driver.workspace().deck(id)->lines.at(0).code, "F-1");

        const QSignalSpy notices(&driver.workspace(), &Workspace::notified);
        driver.trigger("deleteCards");
        QVERIFY(notices.at(0).at(0).toString().contains("Rush"));
        QVERIFY(driver.workspace().deck(id)->lines.at(0).name.contains("Trooper"));
        driver.undo();
        QCOMPARE(driver.label("cardDecks"), "In 1 deck: Rush");
    }

    void setsAreMadeRenamedHiddenAndDeleted()
    {
        const CardsDriver driver;
        const auto answer = [](const QString& name) {
            onNextDialog([name](QWidget*) {
                type(name);
                press(Qt::Key_Return);
            });
        };
        driver.trigger("switchCardsTab");
        press(Qt::Key_Delete);
        answer("Mine");
        driver.trigger("renameSet");
        QCOMPARE(driver.stored("T-N00").set, "Mine");
        driver.trigger("hideSet");
        QCOMPARE(driver.shownCodes(), "");
        driver.trigger("deleteSetOnly");
        QCOMPARE(driver.browser().shownCards().size(), 20);
        driver.undo();
        driver.trigger("deleteSet");
        QCOMPARE(driver.workspace().catalogue().size(), 0);
        driver.undo();
        answer("MINE");
        answer("Promo");
        driver.trigger("newSet");
        QCOMPARE(*driver.workspace().library().sets(), (QList<CardSet>{{"Mine", true}, {"Promo"}}));
    }

    void defaultBasesAreChosen()
    {
        const CardsDriver driver;
        Card base = driver.stored("T-B02");
        base.code = "Z-SEA";
        driver.workspace().apply("", {.cards = {{std::nullopt, base}}});
        driver.trigger("switchCardsTab");
        QTest::keyClick(findWidget(driver.window(), "base sea"), Qt::Key_Down);
        QCOMPARE(driver.workspace().library().setting(defaultBasesSetting.toString()), "T-B01\nZ-SEA\nT-B03");
        driver.undo();
        QCOMPARE(find<QComboBox>(driver.window(), "base sea")->currentData().toString(), "T-B02");
    }

    void theCompactBrowserServesAsAPool()
    {
        const CardsDriver driver;
        CardBrowser pool(driver.workspace(), CardBrowser::Layout::Compact);
        pool.setFixedFilter([](const Card& card) { return card.race == Race::Uthron; });
        pool.show();
        QVERIFY2(pool.minimumSizeHint().width() <= 480, qPrintable(QString::number(pool.minimumSizeHint().width())));
        QStringList activated;
        connect(&pool, &CardBrowser::cardActivated, this, [&](const Card& card) { activated << card.code; });
        QTest::keyClick(findWidget(&pool, "cardSearch"), Qt::Key_Return);
        QCOMPARE(activated, QStringList{"T-U01"});
        const auto* grid = find<QAbstractItemView>(&pool, "cardGrid");
        const std::unique_ptr<QMimeData> dragged(grid->model()->mimeData(grid->selectionModel()->selectedIndexes()));
        QCOMPARE(cardCodesIn(*dragged), activated);
    }
};

EVERZONE_TEST(CardsPageTest)
#include "cards_page_test.moc"
