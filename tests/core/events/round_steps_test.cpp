#include "core/events/player_steps.h"
#include "core/events/round_steps.h"
#include "core/events/schedule.h"
#include "core/events/standings.h"
#include "tests/support/event_setups.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

class RoundStepsTest : public QObject {
    Q_OBJECT

    using Event = events::Event;
    using Score = events::Score;

    /// A finished round robin, so that each player's seed is their id.
    static Event readyForCut(int players, int cutSize)
    {
        Event event = eventOfPlayers(players, {.system = events::System::RoundRobin, .cutSize = cutSize});
        while (!isCutNext(event.competition))
            event = afterRoundWonByLowerIds(event);
        return event;
    }

    static QList<int> lastSeats(const Event& event)
    {
        QList<int> seats;
        for (const events::Pairing& pairing : event.competition.rounds.last().pairings)
            seats << pairing.first << pairing.second;
        return seats;
    }

private slots:
    void theSuggestedRoundsStayOnceTheEventHasBegun()
    {
        QCOMPARE(QList({events::suggestedRounds(2), events::suggestedRounds(8), events::suggestedRounds(9),
                        events::suggestedRounds(500)}),
                 QList({1, 3, 4, 9}));
        const Event event = *addPlayer(afterRoundWonByLowerIds(eventOfPlayers(8)), "Late");
        QCOMPARE(progressOf(event.competition), "Round 1 of 3 · all results are in");
    }

    void pairingWaitsForWhatItNeeds()
    {
        QCOMPARE(refusalOf(pairNextRound(eventOfPlayers(1))), "too-few-players");
        QCOMPARE(refusalOf(pairNextRound(eventOfPlayers(1025))), "too-many-players");
        QCOMPARE(refusalOf(pairNextRound(eventOfPlayers(33, {.system = events::System::RoundRobin}))),
                 "too-many-players");
        QCOMPARE(refusalOf(pairNextRound(*pairNextRound(eventOfPlayers(4)))), "results-missing");
        const Event over = afterRoundWonByLowerIds(eventOfPlayers(2));
        QCOMPARE(refusalOf(pairNextRound(over)), "event-finished");
        const Event longer = *pairNextRound(*setStructure(over, {.swissRounds = 2}));
        QVERIFY(isRematch(longer.competition, 2, longer.competition.rounds[1].pairings[0]));
        QVERIFY(!isRematch(longer.competition, 1, longer.competition.rounds[0].pairings[0]));
        QCOMPARE(refusalOf(setStructure(longer, {.swissRounds = 1})), "event-begun");
        QCOMPARE(refusalOf(setStructure(longer, {.system = events::System::RoundRobin})), "event-begun");
        QCOMPARE(refusalOf(setStructure(longer, {.cutSize = 6})), "bad-structure");
    }

    void aPairingIsChangedByHand()
    {
        Event event = eventOfPlayers(5);
        addRound(event, {{0, 1, 2}, {0, 3, 4}, {0, 5}});
        QCOMPARE(lastSeats(*swapPlayers(event, 2, 5)), QList({1, 5, 3, 4, 2, 0}));
        QCOMPARE(refusalOf(swapPlayers(event, 1, 2)), "same-table");
        QCOMPARE(refusalOf(swapPlayers(event, 1, 9)), "no-such-player");
        QCOMPARE(refusalOf(swapPlayers(*setScore(event, 1, 2, Score::Draw), 1, 3)), "table-played");

        event = *addPlayer(*addPlayer(event, "Six"), "Seven");
        QCOMPARE(lastSeats(*swapPlayers(event, 6, 1)), QList({6, 2, 3, 4, 5, 0}));
        event = *seatLatePlayer(*seatLatePlayer(event, 6), 7);
        QCOMPARE(lastSeats(event), QList({1, 2, 3, 4, 5, 6, 7, 0}));
        QCOMPARE(event.competition.rounds[0].pendingCount(), 3);
        QCOMPARE(refusalOf(seatLatePlayer(event, 7)), "already-seated");
    }

    void aCorrectionMovesPointsButNoPairing()
    {
        Event event = eventOfPlayers(3);
        addRound(event, {{0, 1, 2, Score::FirstWins}, {0, 3}});
        event = *pairNextRound(event);
        const Event corrected = *setScore(event, 1, 1, Score::SecondWins);
        QCOMPARE(corrected.competition.rounds[1], event.competition.rounds[1]);
        QCOMPARE(rankingOf(corrected), QList({2, 3, 1}));
        QVERIFY(correctionNote(corrected.competition, 1).contains("stay as they are"));
        QCOMPARE(correctionNote(corrected.competition, 2), "");
        QCOMPARE(refusalOf(setScore(event, 1, 1, Score::Pending)), "result-needed");
        QCOMPARE(refusalOf(setScore(event, 1, 2, Score::Draw)), "bye");
        QCOMPARE(refusalOf(setScore(event, 1, 3, Score::Draw)), "no-such-table");
        QCOMPARE(refusalOf(setScore(event, 3, 1, Score::Draw)), "no-such-round");
    }

    void theCutIsSeededAndDecidesTheTop()
    {
        const Event before = readyForCut(10, 8);
        Event event = *pairNextRound(before);
        QCOMPARE(lastSeats(event), QList({1, 8, 4, 5, 2, 7, 3, 6}));
        QCOMPARE(roundName(event.competition, 10), "Quarter-finals");
        QCOMPARE(*unpairLastRound(event), before);
        QCOMPARE(refusalOf(setScore(event, 10, 1, Score::Draw)), "winner-needed");
        QCOMPARE(refusalOf(addPlayer(event, "Late")), "cut-begun");
        QCOMPARE(refusalOf(swapPlayers(event, 1, 9)), "not-in-cut");

        event = *pairNextRound(*setScore(afterRoundWonByLowerIds(before), 10, 1, Score::SecondWins));
        QCOMPARE(lastSeats(event), QList({8, 4, 2, 3}));
        event = *pairNextRound(*setScore(*setScore(event, 11, 1, Score::FirstWins), 11, 2, Score::SecondWins));
        event = *setScore(event, 12, 1, Score::FirstWins);
        QCOMPARE(rankingOf(event), QList({8, 3, 2, 4, 1, 5, 6, 7, 9, 10}));
        QCOMPARE(progressOf(event.competition), "Finished · won by P8");
        QCOMPARE(standingsOf(event.competition)[0].points, 6);
        QCOMPARE(remarkOn(event.competition, standingsOf(event.competition)[2]), "Semi-finals");
    }

    void emptySeatsOfTheCutAreByes()
    {
        const Event event = afterRoundWonByLowerIds(*dropPlayer(readyForCut(7, 8), 2));
        QCOMPARE(lastSeats(event), QList({1, 0, 5, 6, 3, 0, 4, 7}));
        QCOMPARE(lastSeats(*pairNextRound(*dropPlayer(event, 1))), QList({5, 0, 3, 4}));
        const Event thinned = afterRoundWonByLowerIds(*dropPlayer(*dropPlayer(event, 1), 5));
        QCOMPARE(lastSeats(thinned), QList({3, 4}));
        QCOMPARE(progressOf(pairNextRound(thinned)->competition), "Finished · won by P3");
    }

    void aCorrectedWinnerOfTheCutTakesTheSeatWhileItIsUnplayed()
    {
        const Event event = *pairNextRound(afterRoundWonByLowerIds(readyForCut(4, 4)));
        QCOMPARE(lastSeats(*setScore(event, 4, 1, Score::SecondWins)), QList({4, 2}));
        QCOMPARE(refusalOf(setScore(*setScore(event, 5, 1, Score::FirstWins), 4, 1, Score::SecondWins)),
                 "cut-moved-on");
        const Event corrected = *setScore(event, 1, 1, Score::BothLose);
        QCOMPARE(corrected.competition.players, event.competition.players);
        QVERIFY(correctionNote(corrected.competition, 1).contains("keeps its players and seeds"));
    }

    void theClockPausesAndRunsOver()
    {
        const QDateTime noon(QDate(2027, 3, 14), QTime(12, 0), Qt::UTC);
        const auto shown = [&](const Event& event, int seconds) {
            return events::clockText(secondsLeft(event.competition, noon.addSecs(seconds)));
        };
        QCOMPARE(refusalOf(startClock(eventOfPlayers(2), noon)), "no-such-round");
        Event event = *startClock(*pairNextRound(eventOfPlayers(2)), noon);
        QCOMPARE(shown(event, 53), "49:07");
        QCOMPARE(shown(event, -600), "50:00");
        event = *pauseClock(event, noon.addSecs(60));
        QCOMPARE(shown(event, 999), "49:00");
        event = *startClock(event, noon.addSecs(120));
        QCOMPARE(shown(event, 120 + 49 * 60 + 150), "+2:30");
        QCOMPARE(shown(*resetClock(event), 999), "50:00");
    }
};

EVERZONE_TEST(RoundStepsTest)
#include "round_steps_test.moc"
