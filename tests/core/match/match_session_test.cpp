#include "core/exchange/matches/match_file.h"
#include "core/match/match_review.h"
#include "core/match/match_session.h"
#include "tests/core/match/session_steps.h"
#include "tests/support/small_match.h"
#include "tests/support/test.h"

#include <algorithm>

namespace everzone::test {
namespace {

using bots::BotKind;
using engine::Step;
using Wait = MatchSession::Wait;

const std::vector<int> mixedDeck{Lancer, Wall, Scout, Boat, Banner, Wall, Scout, Scout, Lancer, Banner, Wall, Scout};

MatchSession sessionOf(const std::vector<SmallSeat>& seats)
{
    return *MatchSession::of(smallMatch(seats));
}

/// Does what the hint says, or else the one thing that is offered.
void followHint(MatchSession& session)
{
    session.runBots({});
    session.takeHint();
    for (const Prompt::Answer& answer : session.prompt().answers) {
        if (answer.isDefault)
            session.answer(answer.id);
    }
}

qsizetype knownCards(const SceneSeat& seat)
{
    return std::ssize(seat.knownIn(Zone::Hand)) + std::ssize(seat.knownIn(Zone::FaceDown)) + std::ssize(seat.retreat);
}

} // namespace

class MatchSessionTest : public QObject {
    Q_OBJECT

private slots:
    void stepsWithNoRealChoicePassByThemselves()
    {
        // One card allows no mulligan, and a deck with no support is never asked for one.
        MatchSession session = sessionOf({{{Lancer}}, goldfish});
        QCOMPARE(session.state().step(), Step::Deployment);
        give(session, {"deployAll"});
        session.toggleCard(1);
        give(session, {"activate"});
        QCOMPARE(session.state().step(), Step::Surrender);
        QCOMPARE(session.scene().strikes.size(), 1);

        MatchSession stranded = sessionOf({{{Boat}}, goldfish});
        give(stranded, {"deployAll"});
        QCOMPARE(stranded.state().step(), Step::Surrender);
    }

    void surrenderIsTheDefaultOnlyWithNoUnitToFight()
    {
        const auto defaultAfter = [](int card, const QStringList& answers) {
            MatchSession session = sessionOf({{{card}}, goldfish});
            give(session, answers);
            const QList<Prompt::Answer> offered = session.prompt().answers;
            return std::ranges::find_if(offered, &Prompt::Answer::isDefault)->id;
        };
        QCOMPARE(defaultAfter(Boat, {"deployAll"}), "surrender");
        QCOMPARE(defaultAfter(Lancer, {"deployAll", "activate"}), "stay");
    }

    void armyValuesFollowThePicksAndLastTurnsArmyIsPicked()
    {
        MatchSession session = sessionOf({{{Wall, Scout, Lancer}}, goldfish});
        give(session, {"keep", "deployAll"});
        session.toggleCard(1);
        session.toggleCard(2);
        const SceneSeat own = session.scene().seats[0];
        QCOMPARE(own.army, (engine::Army{{7, 10, 11}, 2}));
        QCOMPARE(own.load, 5);
        QVERIFY2(!std::ranges::find(own.cards, 3, &SceneCard::slot)->choosable, "The Lancer no longer fits");
        give(session, {"activate", "stay"});
        QCOMPARE(session.state().turn(), 2);
        QCOMPARE(session.prompt().answers.first().label, "Activate 2 units");
    }

    void anIllegalPickSaysWhy()
    {
        MatchSession session = sessionOf({{{Lancer, Banner, Lancer, Wall}}, goldfish});
        give(session, {"keep", "deployAll"});
        session.toggleCard(2);
        QCOMPARE(session.prompt().tone, Prompt::Tone::Bad);
        QVERIFY(session.prompt().remark.contains("“Banner” is a support"));

        for (const int slot : {1, 3, 4})
            session.toggleCard(slot);
        QVERIFY(session.prompt().remark.startsWith("3 resources over the limit"));
        give(session, {"activate", "deactivate"});
        QCOMPARE(session.state().step(), Step::Deactivation);
        QVERIFY(!session.prompt().answers.first().enabled);
        session.toggleCard(1);
        give(session, {"deactivate"});
        QCOMPARE(session.state().step(), Step::Support);
        QCOMPARE(session.scene().seats[0].countIn(Zone::Inactive), 1);
    }

    void theLastClashOfABattleStaysOnShow()
    {
        MatchSession session = sessionOf({{{Scout}}, goldfish});
        give(session, {"deployAll"});
        session.toggleCard(1);
        give(session, {"activate", "stay", "activate"});
        QCOMPARE(session.wait(), Wait::Clash);
        const Scene scene = session.scene();
        QCOMPARE(scene.battle, 1);
        QCOMPARE(scene.phase, Phase::Retreat);
        QCOMPARE(scene.seats[0].countIn(Zone::Active), 1);
        QCOMPARE(scene.seats[1].pointsBeforeClash, 19);
        QCOMPARE(scene.seats[1].points, 18);
        QCOMPARE(scene.log.last().battle, 1);
        give(session, {"continue"});
        QCOMPARE(session.scene().battle, 2);
    }

    void theNextHandSaysThatASurrenderEndedTheBattle()
    {
        MatchSession session = sessionOf({{{Boat, Boat}}, {{Boat, Boat}}});
        give(session, {"uncover", "keep", "uncover", "keep", "uncover", "deployAll", "uncover", "deployAll"});
        give(session, {"uncover", "stay", "uncover", "surrender", "uncover"});
        QVERIFY(session.prompt().lesson.startsWith("Battle 1 ended with the surrender of Bea."));
    }

    void takeBackReturnsToTheLastRealDecision()
    {
        MatchSession session = sessionOf({{{Lancer, Wall}}, {mixedDeck, BotKind::Standard}});
        QVERIFY(!session.canTakeBack());
        give(session, {"keep", "deployAll"});
        session.toggleCard(2);
        const Match before = session.match();
        give(session, {"activate"});
        const Match after = session.match();

        MatchSession resumed = *MatchSession::of(after);
        resumed.takeBack();
        QCOMPARE(resumed.match(), before);
        give(resumed, {"activate"});
        QCOMPARE(resumed.match(), after);
    }

    void aTargetIsPickedAmongTheEnemies()
    {
        MatchSession session = sessionOf({{{Lancer}}, goldfish, goldfish});
        give(session, {"deployAll"});
        session.toggleCard(1);
        give(session, {"activate", "target"});
        QCOMPARE(session.state().step(), Step::Target);
        session.pickTarget(0);
        QCOMPARE(session.prompt().tone, Prompt::Tone::Bad);
        session.pickTarget(2);
        give(session, {"target"});
        QCOMPARE(session.state().commandPoints(1), 20);
        QCOMPARE(session.state().commandPoints(2), 8);
    }

    void onlyThePersonDecidingEverSeesHiddenCards()
    {
        for (engine::Seed seed = 0; seed < 3; ++seed) {
            Match match = smallMatch({{mixedDeck}, {mixedDeck, BotKind::Random}, {mixedDeck}});
            match.seed = seed;
            MatchSession session = *MatchSession::of(match);
            int lastSeen = -1;
            for (int step = 0; session.wait() != Wait::Nothing; ++step) {
                QVERIFY(step < 500);
                session.runBots({});
                const int decider = session.wait() == Wait::Decision ? session.state().seatToMove() : -1;
                QVERIFY2(decider < 0 || lastSeen < 0 || decider == lastSeen, "No cover came between two people");
                lastSeen = decider;
                const Scene scene = session.scene();
                for (int seat = 0; seat < 3; ++seat)
                    QVERIFY(seat == decider || knownCards(scene.seats[seat]) == 0);
                QCOMPARE(scene.viewpoint, Viewpoint{decider});
                followHint(session);
            }
        }
    }

    void playTheRestEndsTheMatchWithLegalMoves()
    {
        MatchSession session = sessionOf({{mixedDeck}, {mixedDeck, BotKind::Standard}});
        session.playTheRest({});
        QCOMPARE(session.wait(), Wait::Nothing);
        QCOMPARE(positionToJson(replay(session.match())->state), positionToJson(session.state()));
    }

    void onlyAMatchThatRunsOutOfBattlesEndsInARetreat()
    {
        for (const auto& [unit, phase] : {std::pair(Lancer, Phase::Combat), {Scout, Phase::Retreat}}) {
            MatchSession session = sessionOf({{{unit}}, goldfish});
            session.playTheRest({});
            MatchReview review = *MatchReview::of(session.match());
            review.goTo(review.stopCount());
            QCOMPARE(review.scene({}).phase, phase);
        }
    }

    void aReviewStopsAtEveryClashAndEndsOnTheLastPosition()
    {
        MatchSession session = sessionOf({{{Scout}}, goldfish});
        session.playTheRest({});
        MatchReview review = *MatchReview::of(session.match());
        int clashes = 0;
        for (int stop = 0; stop < review.stopCount(); ++stop) {
            review.goTo(stop);
            clashes += review.scene({}).showsClash ? 1 : 0;
        }
        QCOMPARE(clashes, session.state().turnsPlayed());
        QCOMPARE(review.soFar().match(), session.match());
        review.goTo(-5);
        QCOMPARE(review.soFar().moveCount(), 0);
    }

    void anIllegalMoveIsNamed()
    {
        Match match = smallMatch({{mixedDeck}, goldfish});
        match.moves = {{0, engine::Action::Keep}, {0, engine::Action::Stay}};
        QCOMPARE(MatchSession::of(match).error().place, "move 2");
        QCOMPARE(MatchReview::of(match).error().place, "move 2");
    }
};

EVERZONE_TEST(MatchSessionTest)

} // namespace everzone::test

#include "match_session_test.moc"
