#include "core/events/event_tables.h"
#include "core/events/player_steps.h"
#include "core/events/round_steps.h"
#include "core/events/schedule.h"
#include "core/events/standings.h"
#include "core/exchange/tables/csv_writer.h"
#include "tests/support/event_setups.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

class StandingsTest : public QObject {
    Q_OBJECT

    using Score = events::Score;

    /// The example of docs/tournaments.md, with Ada to Elio as 1 to 5.
    static events::Event workedExample()
    {
        events::Event event = eventOfPlayers(5, {.swissRounds = 2});
        addRound(event, {{0, 1, 2, Score::FirstWins}, {0, 3, 4, Score::FirstWins}, {0, 5}});
        addRound(event, {{0, 1, 3, Score::Draw}, {0, 5, 2, Score::SecondWins}, {0, 4}});
        return event;
    }

private slots:
    void ratesFollowTheFormulas()
    {
        QMap<int, QString> figures;
        for (const events::Standing& each : standingsOf(workedExample().competition)) {
            figures[each.player] =
                QStringList{QString::number(each.points), each.record(), events::rateText(each.matchWinRate),
                            events::rateText(each.opponentsRate), events::rateText(each.opponentsOpponentsRate)}
                    .join(' ');
        }
        QCOMPARE(figures.values(), QStringList({"4 1–0–1 66.67% 58.33% 58.33%", "3 1–1–0 50.00% 58.33% 54.17%",
                                                "4 1–0–1 66.67% 58.33% 62.50%", "3 1–1–0 50.00% 66.67% 58.33%",
                                                "3 1–1–0 50.00% 50.00% 58.33%"}));
        QCOMPARE(rankingOf(workedExample()), QList({3, 1, 4, 2, 5}));
    }

    void aRateIsNeverBelowAThirdAndAnOpenMatchDoesNotCount()
    {
        events::Event event = eventOfPlayers(2, {.swissRounds = 2});
        addRound(event, {{0, 1, 2, Score::FirstWins}});
        addRound(event, {{0, 1, 2}});
        const events::Standing winner = standingsOf(event.competition).first();
        QCOMPARE(winner.matchWinRate, 1.0);
        QCOMPARE(winner.opponentsRate, 1.0 / 3);
        QCOMPARE(standingsAfter(event.competition, 0).first().points, 0);
    }

    void playersLevelOnEveryRateArePartedByTheirOwnMatch()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            events::Event event = eventOfPlayers(4, {.system = events::System::RoundRobin, .seed = seed});
            addRound(event, {{0, 1, 2, Score::SecondWins}, {0, 3, 4, Score::FirstWins}});
            addRound(event, {{0, 1, 3, Score::FirstWins}, {0, 2, 4, Score::SecondWins}});
            addRound(event, {{0, 1, 4, Score::FirstWins}, {0, 2, 3, Score::FirstWins}});
            QCOMPARE(rankingOf(event), QList({2, 1, 3, 4}));
        }
    }

    void inARoundRobinARestGivesNothingAndADropForfeits()
    {
        events::Event event = afterRoundWonByLowerIds(eventOfPlayers(5, {.system = events::System::RoundRobin}));
        const int leaver = event.competition.rounds.first().pairings.first().winner();
        event = *dropPlayer(event, leaver);
        while (stageOf(event.competition) != events::Stage::Finished)
            event = afterRoundWonByLowerIds(event);
        for (const events::Standing& each : standingsOf(event.competition)) {
            QCOMPARE(each.wins + each.losses, 4);
            QVERIFY(each.player != leaver || each.wins == 1);
        }
    }

    void tablesHoldNamesAsText()
    {
        const events::Event event = *renamePlayer(workedExample(), 3, "=SUM(A1); \"x\"");
        QCOMPARE(csvBytes(standingsRows(event)).split('\n')[1],
                 "1;\"'=SUM(A1); \"\"x\"\"\";4;1;0;1;58.33;62.50;Winner;;;\r");
        QCOMPARE(resultRows(event).mid(3, 2), QList<QStringList>({{"Round 1", "", "P5", "", "Bye"},
                                                                  {"Round 2", "1", "P1", "=SUM(A1); \"x\"", "Draw"}}));
    }
};

EVERZONE_TEST(StandingsTest)
#include "standings_test.moc"
