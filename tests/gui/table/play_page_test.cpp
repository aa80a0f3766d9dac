#include "app/gui/table/rules_help.h"
#include "core/exchange/matches/match_file.h"
#include "tests/gui/table/table_driver.h"
#include "tests/support/small_match.h"
#include "tests/support/test.h"

#include <QComboBox>
#include <QListWidget>
#include <QMouseEvent>
#include <QScrollBar>
#include <QTextBrowser>

#include <algorithm>

namespace everzone::test {
namespace {

using bots::BotKind;

qsizetype facesShown(const TableDriver& table, int seat)
{
    return std::ranges::count_if(table.cardsOf(seat),
                                 [](const CardButton* button) { return button->card().card.has_value(); });
}

/// Ada's Lancer, in slot 1, against the Wall of a bot.
Match duel()
{
    return smallMatch({{{Lancer, Scout, Banner, Boat}}, {{Wall, Boat}, BotKind::Standard}});
}

} // namespace

class PlayPageTest : public QObject {
    Q_OBJECT

private slots:
    void aTurnIsPlayedByKeyboardAndItsClashExplained()
    {
        TableDriver table(Seed::Empty);
        table.sitDownTo(duel());
        QCOMPARE(findWidget(table.window(), "phases")->accessibleDescription(), "Battle");
        table.press(Qt::Key_Return);
        table.press(Qt::Key_Return);
        QCOMPARE(facesShown(table, 1), 0);
        table.press(Qt::Key_Right);
        QCOMPARE(findWidget(table.window(), "enlargedCard")->accessibleName(), "Lancer");
        table.press(Qt::Key_Space);
        QVERIFY(
            findWidget(table.window(), "plate.0")->accessibleDescription().contains("attack 12, defence 5, range 7"));
        table.press(Qt::Key_Return);
        table.press(Qt::Key_Return);

        const QString explained =
            "Range 7 against 4: you strike first. Attack 12 against defence 9: army destroyed, 3 damage.";
        QCOMPARE(table.text("explanation"), explained);
        QVERIFY(table.log().contains(explained));
        QTRY_VERIFY(find<CardButton>(table.window(), "card.1.1")->card().falls);
        table.press(Qt::Key_Return, Qt::ShiftModifier);
        QCOMPARE(table.text("battle"), "Battle 2 of 2");

        table.click(QString("pile.1.%1").arg(static_cast<int>(Zone::Fallen)));
        QCOMPARE(find<QListWidget>(table.window(), "pileCards")->item(0)->text(), "1× Wall");
    }

    void strikesFlyUnlessAnimationIsOff()
    {
        TableDriver table(Seed::Empty);
        table.sitDownTo(duel());
        for (const char* name : {"keep", "deployAll", "card.0.1", "activate", "support"})
            table.click(name);
        QVERIFY(table.shows("strikeAnimation"));
        table.click("takeBack");
        table.trigger("animateTable");
        table.click("support");
        QVERIFY(!table.shows("strikeAnimation"));
        QVERIFY(find<CardButton>(table.window(), "card.1.1")->card().falls);
    }

    void anIllegalCardSaysWhyAndTheHintPicksLegalOnes()
    {
        TableDriver table(Seed::Empty);
        table.sitDownTo(duel());
        for (const char* name : {"keep", "deployAll", "card.0.3"})
            table.click(name);
        QVERIFY(table.text("remark").contains("“Banner” is a support"));
        table.click("hint");
        QVERIFY(table.text("remark").startsWith("Hint"));
        QVERIFY(find<CardButton>(table.window(), "card.0.1")->isChecked());
    }

    void abilityTextIsSaidNotToBePlayed()
    {
        TableDriver table(Seed::Empty);
        Match match = duel();
        table.sitDownTo(match);
        QVERIFY(!table.shows("abilityNotice"));
        match.cards[Wall].text.en = "Cannot be destroyed.";
        table.sitDownTo(match);
        QVERIFY(table.shows("abilityNotice"));
    }

    void handsAreCoveredBetweenPeople()
    {
        TableDriver table;
        table.setUp({{"player1", 0}, {"deck0", 0}, {"deck1", 0}}, "5");
        const QString name = table.workspace().decks()[0].name;
        QCOMPARE(facesShown(table, 0) + facesShown(table, 1), 0);
        table.click("uncover");
        QCOMPARE(facesShown(table, 0), 11);
        table.click("keep");
        QCOMPARE(table.text("instruction"), "Pass the screen to " + name + " (2).");
        QCOMPARE(facesShown(table, 0) + facesShown(table, 1), 0);
        QVERIFY(!table.log().contains("You draw"));
        QWidget* uncover = findWidget(table.window(), "uncover");
        QMouseEvent secondClick(QEvent::MouseButtonDblClick, QPointF(9, 9), QPointF(), Qt::LeftButton, Qt::LeftButton,
                                {});
        QCoreApplication::sendEvent(uncover, &secondClick);
        QTest::mouseRelease(uncover, Qt::LeftButton);
        QCOMPARE(facesShown(table, 1), 0);
        table.click("uncover");
        QCOMPARE(facesShown(table, 0), 0);
        QCOMPARE(facesShown(table, 1), 11);
    }

    void aMatchSurvivesARestartAndCanBePlayedAgain()
    {
        TableDriver table;
        table.setUp({}, "11");
        const QString firstHand = table.log();
        for (int step = 0; step < 3; ++step)
            table.playOneStep();
        const Match before = table.match();
        const QString log = table.log();

        table.restart();
        QCOMPARE(table.match(), before);
        QCOMPARE(table.log(), log);
        table.click("leaveTable");
        table.click("openStoredMatchButton");
        QCOMPARE(table.log(), log);

        table.click("playTheRest");
        table.click("againSameSeed");
        QCOMPARE(table.log(), firstHand);
        table.click("leaveTable");
        QCOMPARE(table.store().summaries(9)->size(), 1);
    }

    void aDeletedMatchComesBackWithUndo()
    {
        TableDriver table;
        table.trigger("playGoldfish");
        table.click("playTheRest");
        table.click("leaveTable");
        table.click("deleteMatch");
        QVERIFY(table.store().results()->isEmpty());
        table.trigger("undo");
        QCOMPARE(find<QListWidget>(table.window(), "matches")->count(), 1);
        QCOMPARE(table.store().results()->size(), 1);
    }

    void aFileIsSteppedThroughBothWays()
    {
        TableDriver table(Seed::Empty);
        chooseFileInNextDialog(dataPath("matches/longer-range-strikes-first.json"));
        table.click("openMatchFileButton");
        const QString start = table.log();
        table.press(Qt::Key_Right);
        const QString second = table.log();
        QVERIFY(second.startsWith(start) && second != start);
        table.press(Qt::Key_End);
        QVERIFY(table.log().contains("strikes first"));
        table.press(Qt::Key_Home);
        table.press(Qt::Key_Right);
        table.press(Qt::Key_Right);
        table.press(Qt::Key_Left);
        QCOMPARE(table.log(), second);

        table.restart();
        QCOMPARE(table.log(), second);
    }

    void aDamagedFileNamesWhatIsAtFault()
    {
        TableDriver table(Seed::Empty);
        chooseFileInNextDialog(dataPath("matches/illegal-two-supports.json"));
        table.click("openMatchFileButton");
        QVERIFY2(table.shownError().contains(QRegularExpression("illegal-two-supports.json, move \\d+")),
                 qPrintable(table.shownError()));
        const QByteArray wrongField = matchFileBytes(duel())->replace("\"commandPoints\": 20", "\"commandPoints\": []");
        chooseFileInNextDialog(writtenFile(table.scratch().file("field.json"), wrongField));
        table.click("openMatchFileButton");
        QVERIFY2(table.shownError().contains("commandPoints"), qPrintable(table.shownError()));
        QVERIFY(!table.shows("table"));
    }

    void theSetUpRefusesASingleSide()
    {
        TableDriver table;
        const Deck deck = table.workspace().decks()[2];
        table.workspace().navigator().go({Destination::Place::Play, deck.id});
        QCOMPARE(find<QComboBox>(table.window(), "deck0")->currentText(), deck.name);
        find<QComboBox>(table.window(), "side1")->setCurrentIndex(0);
        QVERIFY(!findWidget(table.window(), "startMatch")->isEnabled());
        QVERIFY(!table.text("setupProblem").isEmpty());
    }

    void theHelpHasEveryRulingInBothLanguages()
    {
        TableDriver table(Seed::Empty);
        table.click("howToPlayButton");
        auto* text = find<QTextBrowser>(table.window(), "rulesText");
        const qsizetype rulings = text->toPlainText().count("Ruling.");
        const int sections = find<QListWidget>(table.window(), "rulesContents")->count();
        QVERIFY(rulings >= 20);
        find<QListWidget>(table.window(), "rulesContents")->setCurrentRow(sections / 2);
        QVERIFY(text->verticalScrollBar()->value() > 0);

        const LanguageScope italian(Language::Italian);
        showRulesHelp(table.window());
        QCOMPARE(find<QTextBrowser>(table.window(), "rulesText")->toPlainText().count("Interpretazione."), rulings);
        QCOMPARE(find<QListWidget>(table.window(), "rulesContents")->count(), sections);
    }
};

EVERZONE_TEST(PlayPageTest)

} // namespace everzone::test

#include "play_page_test.moc"
