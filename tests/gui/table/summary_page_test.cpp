#include "app/gui/table/review/points_chart.h"
#include "app/gui/table/screen/review_table.h"
#include "core/exchange/matches/match_file.h"
#include "core/match/new_match.h"
#include "tests/gui/table/table_driver.h"
#include "tests/support/played_match.h"
#include "tests/support/small_match.h"
#include "tests/support/test.h"

#include <QComboBox>
#include <QListWidget>
#include <QTreeWidget>

namespace everzone::test {

class SummaryPageTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static void watch(TableDriver& table, const Match& match)
    {
        table.workspace().navigator().go({.place = Destination::Place::Replay, .matchFile = *matchFileBytes(match)});
    }

private slots:
    void aLostMatchNamesItsBlunderWhichCanBeSeenAndPlayedAgain()
    {
        TableDriver table(Seed::Empty);
        Match start = matchWithABlunder();
        start.moves.clear();
        table.sitDownTo(start);
        for (const char* name : {"keep", "deployAll", "card.0.3", "activate", "review"})
            table.click(name);
        QVERIFY(table.shows("pointsChart") && !table.shows("table"));
        QVERIFY(table.text("instruction").contains("Bea"));
        QTRY_VERIFY_WITH_TIMEOUT(table.shows("showDecision.0"), patience);
        QVERIFY(table.text("decisionPlayed.0").startsWith("Played: Activate Scout"));
        QVERIFY(table.text("decisionBetter.0").startsWith("Strong bot: Activate Lancer ×2"));
        QVERIFY(table.text("decisionChances.0").contains(QRegularExpression("between [\\d.]+% and [\\d.]+%")));
        QVERIFY(!table.shows("showDecision.1") && !table.shows("analysisProgress"));

        table.click("showDecision.0");
        QVERIFY(find<CardButton>(table.window(), "card.0.1")->isChecked());
        QVERIFY(std::ranges::none_of(table.cardsOf(1),
                                     [](const CardButton* each) { return each->card().card.has_value(); }));
        table.press(Qt::Key_S);
        table.click("playOnFrom.0");
        QCOMPARE(std::ssize(table.match().moves), blunderMoveCount);
        table.click("card.0.3");
        table.click("hint");
        QVERIFY2(table.text("chances").contains("with your picks"), qPrintable(table.text("chances")));
        table.click("activate");
        QCOMPARE(findWidget(table.window(), "headline")->accessibleName(), "Victory");
    }

    void aBattleIsReachedFromItsLineAndFromTheChart()
    {
        TableDriver table(Seed::Empty);
        Match match = smallMatch({{{Wall, Scout}}, {{Wall, Scout}}});
        playToTheEnd(match);
        watch(table, match);
        table.click("matchSummary");
        auto* lines = find<QTreeWidget>(table.window(), "battleLines");
        QCOMPARE(lines->topLevelItemCount(), 2);
        QCOMPARE(lines->topLevelItem(1)->text(0), "2. Field");
        QTest::mouseClick(lines->viewport(), Qt::LeftButton, {},
                          lines->visualItemRect(lines->topLevelItem(1)).center());
        QCOMPARE(table.text("battle"), "Battle 2 of 2");

        table.click("matchSummary");
        auto* chart = find<PointsChart>(table.window(), "pointsChart");
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->bandOf(0).center().toPoint());
        QCOMPARE(table.text("battle"), "Battle 1 of 2");

        table.click("matchSummary");
        table.restart();
        QVERIFY(table.shows("battleLines"));
        table.press(Qt::Key_Right);
        QVERIFY(table.shows("table") && !table.shows("battleLines"));
    }

    void manySidesShareAColumn()
    {
        TableDriver table(Seed::Empty);
        watch(table, smallMatch(std::vector<SmallSeat>(5, {{Wall}})));
        table.click("matchSummary");
        const QTreeWidgetItem* line = find<QTreeWidget>(table.window(), "battleLines")->topLevelItem(0);
        QCOMPARE(line->text(2), "20 · 20 · 20 · 20 · 20");
        QCOMPARE(line->text(3), "Unfinished");
    }

    void theAnalysisStopsAndStartsAgainAndFollowsTheSeat()
    {
        TableDriver table(Seed::Empty);
        watch(table, matchWithABlunder());
        // With no event handled in between, the result cannot arrive before the click.
        find<ReviewTable>(table.window(), "reviewTable")->showSummary(true);
        table.window()->findChild<QAbstractButton*>("stopAnalysis")->click();
        QCOMPARE(table.text("analysisVerdict"), "The analysis was stopped.");
        table.click("startAnalysis");
        QVERIFY(!table.shows("startAnalysis"));

        QTest::keyClick(find<QComboBox>(table.window(), "analysedSeat"), Qt::Key_Down);
        QTRY_VERIFY_WITH_TIMEOUT(table.text("analysisVerdict").startsWith("No decision clearly cost anything."),
                                 patience);
        QVERIFY(!table.shows("showDecision.0"));
    }

    void aWatchedMatchIsAboutTheLabsDeckWhosePlaceThePersonTakes()
    {
        TableDriver table(Seed::Empty);
        Match match = matchWithABlunder();
        match.players[0].bot = bots::BotKind::Standard;
        std::swap(match.players[0].side, match.players[1].side);
        watch(table, match);
        table.click("matchSummary");
        QCOMPARE(find<QComboBox>(table.window(), "analysedSeat")->currentText(), "2. Bea");

        table.click("matchSummary");
        find<QComboBox>(table.window(), "viewpoint")->setCurrentIndex(2);
        table.click("playOn");
        QVERIFY(table.match().players[0].bot && !table.match().players[1].bot);
    }

    void aMatchThatIsPlayedOnStillKnowsTheOwnLocations()
    {
        TableDriver table;
        table.sitDownTo(
            *newMatch({{table.workspace().decks()[0]}, {table.workspace().decks()[1], bots::BotKind::Standard}},
                      table.workspace().catalogue(), {}, 5));
        table.click("locations");
        QVERIFY(find<QListWidget>(table.window(), "pileCards")->count() >= 6);
    }

    void aConcededMatchOpensOnItsSummaryFromTheList()
    {
        TableDriver table(Seed::Empty);
        Match start = matchWithABlunder();
        start.moves.resize(blunderMoveCount);
        table.sitDownTo(start);
        table.trigger("concede");
        table.click("leaveTable");
        auto* matches = find<QAbstractItemView>(table.window(), "matches");
        matches->setCurrentIndex(matches->model()->index(0, 0));
        QTest::keyClick(matches, Qt::Key_Return);
        QCOMPARE(find<QTreeWidget>(table.window(), "battleLines")->topLevelItem(0)->text(4), "Ada concedes");
    }
};

EVERZONE_TEST(SummaryPageTest)

} // namespace everzone::test

#include "summary_page_test.moc"
