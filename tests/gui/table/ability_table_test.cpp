#include "core/base/fill.h"
#include "tests/gui/table/table_driver.h"
#include "tests/support/small_match.h"
#include "tests/support/test.h"

#include <QComboBox>
#include <QListWidget>
#include <QMenu>
#include <QSpinBox>
#include <QTabWidget>
#include <QTextEdit>

namespace everzone::test {
namespace {

const SmallSeat goldfish{{}, bots::BotKind::Goldfish};

void activateFirstCard(TableDriver& table, const Match& match)
{
    table.sitDownTo(match);
    for (const char* name : {"keep", "deployAll", "card.0.1", "activate"})
        table.click(name);
}

} // namespace

class AbilityTableTest : public QObject {
    Q_OBJECT

private slots:
    void anAbilityIsCalledOutAndItsTargetClicked()
    {
        TableDriver table(Seed::Empty);
        activateFirstCard(table,
                          withAbilities(smallMatch({{{Scout, Boat}}, {{Wall, Lancer}, bots::BotKind::Standard}}), Scout,
                                        "{'when': 'enters', 'do': 'points', 'amount': 1}, {'when': 'enters', 'may': "
                                        "true, 'do': 'move', 'cards': {'who': 'enemy'}, 'to': 'hand'}"));
        QCOMPARE(findWidget(table.window(), "callouts")->accessibleName(), "Scout");
        QVERIFY(table.log().contains("Ability of Scout, for you."));
        QCOMPARE(table.text("abilityNotice"), "Every card is played in full.");
        table.click("accept");
        table.click("card.1.2");
        table.press(Qt::Key_Return);
        QVERIFY(table.log().contains("Of the cards of Bea, Lancer goes from the army to the hand."));

        findWidget(table.window(), "plate.1")->setFocus();
        QCOMPARE(findWidget(table.window(), "armySheet")->accessibleDescription(), "Wall: 6, 9, 4\nTotal: 6, 9, 4");
    }

    void aDeckIsSearchedByKeyboard()
    {
        TableDriver table(Seed::Empty);
        std::vector<int> deck(10, Scout);
        deck.insert(deck.end(), {Wall, Lancer});
        activateFirstCard(
            table, withAbilities(smallMatch({{deck}, goldfish}), Scout,
                                 "{'when': 'enters', 'do': 'move', 'cards': {'zones': ['deck']}, 'to': 'hand'}"));
        QCOMPARE(table.text("trayTitle"), "Ada · Army deck");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Space, Qt::Key_Return})
            table.press(key);
        QVERIFY(!table.shows("tray"));
        QVERIFY(table.log().contains("Of your cards, Lancer goes from the deck to the hand."));
    }

    void thirtyCardsAreAllInSightAndNoneCoversAnother()
    {
        TableDriver table(Seed::Empty);
        table.trigger("animateTable");
        table.sitDownTo(withAbilities(smallMatch({{std::vector<int>(40, Scout)}, goldfish}), Field,
                                      "{'when': 'battle-start', 'do': 'draw', 'amount': 25}"));
        table.click("keep");
        QVERIFY(table.text("locationAbilities").contains("25"));
        const QList<CardButton*> cards = table.cardsOf(0);
        QCOMPARE(cards.size(), 30);
        QRegion taken;
        for (const CardButton* card : cards) {
            const QRect face = card->geometry() - CardButton::surround;
            QVERIFY(face.width() >= 80 && face.height() >= 36 && card->parentWidget()->rect().contains(face));
            QVERIFY(!taken.intersects(face));
            taken += face;
            QCOMPARE(card->parentWidget()->childAt(face.bottomLeft() + QPoint(3, -2)), card);
        }
        QCOMPARE(table.window()->size(), QSize(1280, 720));
    }

    void textIsAppliedByHandStoredAndTakenBack()
    {
        TableDriver table(Seed::Empty);
        table.sitDownTo(smallMatch({{{Scout, Wall}}, goldfish}));
        table.click("byHand");
        table.click("applyByHand");
        QVERIFY(table.text("byHandProblem").startsWith("Name at least one card"));
        find<QComboBox>(table.window(), "byHandPlayer")->setCurrentIndex(1);
        find<QTabWidget>(table.window(), "byHandTabs")->setCurrentIndex(2);
        find<QSpinBox>(table.window(), "byHandPoints")->setValue(-3);
        table.click("applyByHand");
        QVERIFY(table.log().endsWith("Command points of Bea: −3, which makes 17."));

        emit findWidget(table.window(), "card.0.2")->customContextMenuRequested({5, 5});
        auto* menu = find<QMenu>(table.window(), "cardMenu");
        QVERIFY(!menu->actions().first()->isEnabled());
        menu->actions().last()->trigger();
        menu->close();
        QVERIFY(table.log().contains("Of your cards, Wall goes from the hand to the fallen pile."));

        const QString log = table.log();
        table.restart();
        QCOMPARE(table.log(), log);
    }

    void undoTakesBackAMoveAndLeavesDecksAlone()
    {
        TableDriver table;
        const Deck before = table.workspace().decks().first();
        Deck edited = before;
        edited.lines.removeLast();
        QVERIFY(table.workspace().apply("Edit", {.decks = {{before, edited}}}));
        table.sitDownTo(smallMatch({{{Scout, Wall}}, goldfish}));
        table.click("keep");
        for (int times = 0; times < 2; ++times)
            table.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(table.shows("keep"));
        QCOMPARE(table.workspace().deck(before.id)->lines, edited.lines);
    }

    void aCardNamedInTheLogIsPreviewed()
    {
        TableDriver table(Seed::Empty);
        table.sitDownTo(smallMatch({{{Scout, Wall}}, goldfish}));
        auto* log = find<QTextEdit>(table.window(), "log");
        QTextCursor cursor = log->document()->find("Wall");
        cursor.movePosition(QTextCursor::Left, QTextCursor::MoveAnchor, 1);
        const QPoint point = log->cursorRect(cursor).center() + QPoint(8, 0);
        QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(log->viewport(), &move);
        QCOMPARE(findWidget(table.window(), "namedCard")->accessibleName(), "Wall");
    }

    void aNewMatchRemembersItsSeatsAndEnterLeavesTheResult()
    {
        TableDriver table;
        const int randomDeck = static_cast<int>(table.workspace().decks().size());
        table.setUp({{"player1", 3}, {"deck1", randomDeck}, {"commandPoints", 0}}, "5");
        QVERIFY(table.match().players[1].deck.size() >= 50);
        table.click(fill("pile.0.%1", static_cast<int>(Zone::ArmyDeck)));
        QVERIFY(find<QListWidget>(table.window(), "pileCards")->count() > 5);
        findWidget(table.window(), "pileDialog")->close();

        table.click("locations");
        // The first seat brought six of the nine, and one battle has begun.
        const auto* locations = find<QListWidget>(table.window(), "pileCards");
        QCOMPARE(locations->item(0)->text(), "Battle 1");
        QVERIFY(locations->count() == 6 || locations->count() == 7);
        findWidget(table.window(), "pileDialog")->close();

        table.trigger("concede");
        table.window()->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(table.window()));
        table.press(Qt::Key_Return);
        QCOMPARE(findWidget(table.window(), "headline")->accessibleName(), "Defeat");
        table.click("leaveTable");
        table.click("newMatchButton");
        QCOMPARE(find<QComboBox>(table.window(), "deck1")->currentText(), "A random deck");
        QCOMPARE(find<QComboBox>(table.window(), "player1")->currentIndex(), 3);
        QCOMPARE(find<QComboBox>(table.window(), "commandPoints")->currentIndex(), 0);
    }
};

EVERZONE_TEST(AbilityTableTest)

} // namespace everzone::test

#include "ability_table_test.moc"
