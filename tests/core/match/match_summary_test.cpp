#include "core/match/abilities/by_hand.h"
#include "core/match/match_review.h"
#include "core/match/match_session.h"
#include "core/match/review/battle_lines.h"
#include "core/match/review/move_words.h"
#include "tests/support/played_match.h"
#include "tests/support/small_match.h"
#include "tests/support/test.h"

#include <QRegularExpression>

namespace everzone::test {

class MatchSummaryTest : public QObject {
    Q_OBJECT

    /// Ada's Lancer has struck Bea's Wall for 3, and they are asked whether to stay.
    static Match afterOneClash()
    {
        using engine::Action;
        Match match = smallMatch({{{Lancer, Scout}}, {{Wall, Scout}}});
        for (const Action action : {Action::Keep, Action::Keep})
            addMove(match, action);
        for (const Action action : {Action::Deploy, Action::Deploy})
            addMove(match, action, {1, 2});
        for (const Action action : {Action::Activate, Action::Activate})
            addMove(match, action, {1});
        for (const Action action : {Action::Support, Action::Support})
            addMove(match, action);
        return match;
    }

private slots:
    void eachBattleHasItsPointsAndItsEnding()
    {
        Match match = afterOneClash();
        addMove(match, engine::Action::Stay);
        addMove(match, engine::Action::Surrender);
        QCOMPARE(endingOf(match, battleLinesOf(match)->at(1)), "Unfinished");
        match.moves.push_back(concession(replay(match)->state));

        const std::vector<BattleLine> lines = *battleLinesOf(match);
        QCOMPARE(lines.size(), 2U);
        QCOMPARE(lines[0].afterTurns, (std::vector<BattleLine::Points>{{20, 17}}));
        QCOMPARE(pointsAfter(lines[0], 0) + ", " + pointsAfter(lines[0], 1), "20, 17 (−3)");
        QCOMPARE(endingOf(match, lines[0]), "Bea surrenders");
        QCOMPARE(lines[1].moveCount, 10);
        QCOMPARE(lines[1].turns, 0);
        QCOMPARE(pointsAfter(lines[1], 0), "0 (−20)");
        QCOMPARE(endingOf(match, lines[1]), "Ada concedes");
    }

    void pointsAreKeptTurnByTurn()
    {
        using engine::Action;
        Match match = afterOneClash();
        for (const Action action : {Action::Stay, Action::Stay})
            addMove(match, action);
        addMove(match, Action::Activate, {1});
        for (const Action action : {Action::Activate, Action::Support, Action::Support})
            addMove(match, action);
        const BattleLine line = battleLinesOf(match)->front();
        QCOMPARE(line.afterTurns, (std::vector<BattleLine::Points>{{20, 17}, {20, 5}}));
        QCOMPARE(endingOf(match, line), "Fought to the end");

        match.commandPoints = 10;
        QCOMPARE(endingOf(match, battleLinesOf(match)->back()), "Bea is eliminated");
        match.moves.push_back({});
        QCOMPARE(battleLinesOf(match).error().place, "move 15");
    }

    void alliesShareAName()
    {
        Match match = smallMatch({{{Wall}}, {{Wall}}, {{Wall}}});
        match.players[2].side = 0;
        QCOMPARE(sideNames(match), (QStringList{"Ada and Cleo", "Bea"}));
    }

    void aReviewFindsTheStopOfAnyMoveAndSeatsAPersonToPlayOn()
    {
        MatchReview review = *MatchReview::of(matchWithABlunder());
        review.goTo(review.stopAfter(blunderMoveCount + 1));
        QCOMPARE(review.soFar().moveCount(), blunderMoveCount);
        const Match takenOver = review.takenOver(blunderMoveCount + 1, 1);
        QCOMPARE(std::ssize(takenOver.moves), blunderMoveCount + 1);
        QVERIFY(!takenOver.players[1].bot && review.takenOver(0, -1).players[1].bot);
    }

    void aDeploymentIsToldByItsShorterList()
    {
        Match match = matchWithABlunder();
        const Position position = *replay(match, nullptr, 2);
        const auto words = [&](unsigned cards) {
            return describeMove(match, engine::View(position.state, 0),
                                {0, engine::Action::Deploy, engine::SlotSet::fromBits(cards)});
        };
        QCOMPARE(words(0b1110), "Deploy all");
        QCOMPARE(words(0b0110), "Deploy all but Scout");
        QCOMPARE(words(0b1000), "Deploy only Scout");
        QCOMPARE(words(0), "Deploy nothing");
    }

    void aSceneCountsTheEnemysCopiesSeenAndTheOwnFightersLeft()
    {
        using engine::Action;
        std::vector<int> deck(10, Wall);
        deck.insert(deck.end(), 10, Boat);
        deck.insert(deck.end(), {Scout, Scout, Boat, Banner});
        Match match = smallMatch({{deck}, {{Wall, Wall, Wall, Scout}}});
        match.cards[Field].turns = 1;
        for (const Action action : {Action::Keep, Action::Keep, Action::Deploy})
            addMove(match, action);
        addMove(match, Action::Deploy, {1, 2, 4});
        for (const Action action : {Action::Activate, Action::Activate, Action::Support, Action::Support})
            addMove(match, action);
        const Scene scene = sceneOf(*MatchCourse::of(match), Moment::Now, {0}, 0);
        QCOMPARE(scene.seats[1].seenCopies, (std::vector{2, 1}));
        QCOMPARE(scene.seats[0].deck.size(), 4U);
        QCOMPARE(scene.seats[0].fightersInDeck, 2);
    }

    void amongSeveralEnemiesTheForecastSaysWhoCouldDestroyWhom()
    {
        using engine::Action;
        constexpr auto bot = bots::BotKind::Standard;
        Match match = smallMatch({{{Wall, Banner}}, {{Lancer}, bot}, {{Wall}, bot}, {{Scout}, bot}});
        for (int seat = 0; seat < 4; ++seat)
            addMove(match, Action::Keep);
        for (const Action action : {Action::Deploy, Action::Activate}) {
            for (int seat = 0; seat < 4; ++seat)
                addMove(match, action, {1});
        }
        const QStringList lines = MatchSession::of(match)->prompt().lesson.split(u'\n');
        QCOMPARE(lines,
                 (QStringList{"Forecast from what is face up. You could destroy: Bea, " + match.players[3].name + '.',
                              "Could destroy your army: Bea (before you)."}));
    }

    void aHintGivesTheChancesWithItAndWithTheOwnPicks()
    {
        Match match = matchWithABlunder();
        match.moves.resize(blunderMoveCount);
        MatchSession session = *MatchSession::of(match);
        session.toggleCard(3);
        session.takeHint();
        const auto figures = QRegularExpression("^Chances to win: >?(\\d+)%\nwith your picks: <?(\\d+)%$")
                                 .match(session.prompt().chances);
        QVERIFY2(figures.hasMatch(), qPrintable(session.prompt().chances));
        QVERIFY(figures.captured(1).toInt() > figures.captured(2).toInt() + 30);
        session.toggleCard(3);
        QCOMPARE(session.prompt().chances, "");
    }

    void aHintWeighsStayingAgainstSurrenderButNotAgainstAGoldfish()
    {
        MatchSession session = *MatchSession::of(afterOneClash());
        session.answer("uncover");
        session.takeHint();
        QVERIFY2(session.prompt().chances.contains(QRegularExpression("\n(staying|surrendering): ")),
                 qPrintable(session.prompt().chances));
        session = *MatchSession::of(smallMatch({{{Lancer, Wall}}, {{}, bots::BotKind::Goldfish}}));
        session.takeHint();
        QVERIFY(session.prompt().remark.startsWith("Hint") && session.prompt().chances.isEmpty());
    }
};

EVERZONE_TEST(MatchSummaryTest)

} // namespace everzone::test

#include "match_summary_test.moc"
