#include "core/engine/random.h"
#include "core/events/pairing/meetings.h"
#include "core/events/player_steps.h"
#include "core/events/round_steps.h"
#include "core/events/schedule.h"
#include "core/events/standings.h"
#include "tests/support/event_setups.h"
#include "tests/support/test.h"

#include <QSet>

#include <bit>

using namespace everzone;
using namespace everzone::test;

/// Whole events from a seed: random results, drops, returns, late players and corrections.
class EventPropertiesTest : public QObject {
    Q_OBJECT

    using Event = events::Event;
    using Score = events::Score;
    using Tables = QList<std::pair<int, int>>;

    /// What a Swiss round should have least of, the gravest first.
    struct Faults {
        int rematches = 0;
        int earlierByes = 0;
        bool isDeadEnd = false;
        int playersBelowBye = 0;
        int squaredGaps = 0;

        auto operator<=>(const Faults&) const = default;
    };

    /// It knows players by their places in the field.
    struct Judge {
        events::Meetings meetings;
        QList<events::Standing> field; ///< Best first, and nobody last if the number is odd.
        bool looksAhead;

        explicit Judge(const events::Competition& before) : meetings(before), field(standingsOf(before))
        {
            field.removeIf([&](const events::Standing& each) { return before.player(each.player)->hasDropped; });
            if (field.size() % 2 == 1)
                field.append(events::Standing());
            looksAhead = field.size() <= 16 && before.roundCount() + 1 < plannedRounds(before);
        }

        int met(int one, int other) const { return meetings.between(field[one].player, field[other].player); }

        /// Tries every way to seat the players who aren't in `taken`, until `isEnough` says so.
        bool anyRound(const std::function<bool(int, int)>& mayMeet, const std::function<bool(const Tables&)>& isEnough,
                      const Tables& tables = {}, unsigned taken = 0) const
        {
            const int one = std::countr_one(taken);
            for (int other = one + 1; other < field.size(); ++other) {
                if ((taken >> other & 1U) == 0 && mayMeet(one, other) &&
                    anyRound(mayMeet, isEnough, tables + Tables{{one, other}}, taken | 1U << one | 1U << other))
                    return true;
            }
            return one == field.size() && isEnough(tables);
        }

        Faults of(const Tables& tables) const
        {
            Faults faults;
            for (const auto& [one, other] : tables) {
                if (field[other].player == events::nobody) {
                    faults.earlierByes = met(one, other);
                    faults.playersBelowBye = other - one - 1;
                } else {
                    const int gap = field[one].points - field[other].points;
                    faults.rematches += met(one, other);
                    faults.squaredGaps += gap * gap;
                }
            }
            const auto isNew = [&](int one, int other) {
                return !met(one, other) && !tables.contains(std::pair(one, other));
            };
            faults.isDeadEnd = looksAhead && faults.rematches + faults.earlierByes == 0 &&
                               !anyRound(isNew, [](const Tables&) { return true; });
            return faults;
        }

        Faults of(const events::Round& round) const
        {
            const auto placeOf = [&](int id) {
                return int(std::ranges::find(field, id, &events::Standing::player) - field.begin());
            };
            Tables tables;
            for (const events::Pairing& pairing : round.pairings)
                tables.append({placeOf(pairing.first), placeOf(pairing.second)});
            return of(tables);
        }

        Faults leastByBruteForce() const
        {
            Faults least{.rematches = INT_MAX};
            anyRound([](int, int) { return true; },
                     [&](const Tables& tables) {
                         least = std::min(least, of(tables));
                         return false;
                     });
            return least;
        }

        int belowLowestWithoutBye() const
        {
            const int last = int(field.size()) - 1;
            int below = 0;
            while (field[last].player == events::nobody && met(last - 1 - below, last) > 0)
                ++below;
            return below;
        }
    };

    static void enterResults(Event& event, engine::Random& random)
    {
        const int number = event.competition.roundCount();
        const events::Round round = event.competition.rounds.last();
        const QList<Score> scores{Score::FirstWins, Score::SecondWins, Score::FirstWins, Score::SecondWins,
                                  Score::FirstWins, Score::SecondWins, Score::Draw,      Score::BothLose};
        for (const events::Pairing& pairing : round.pairings) {
            if (pairing.score == Score::Pending)
                event = *setScore(event, number, pairing.table, scores[random.below(round.isCut ? 2 : 8)]);
        }
    }

    static void letThingsHappen(Event& event, engine::Random& random)
    {
        const events::Competition before = event.competition;
        for (const events::Player& player : before.players) {
            if (random.below(16) == 0)
                event = *(player.hasDropped ? events::readmitPlayer : events::dropPlayer)(event, player.id);
        }
        if (random.below(4) == 0 && before.roundCount() < 3 && !before.hasCutBegun())
            event = *addPlayer(event, "Late " + QString::number(before.roundCount()));
        if (const events::Pairing& first = before.rounds.first().pairings.first(); random.below(4) == 0)
            event = *setScore(event, 1, first.table, Score::Draw);
    }

    static void verifySeats(const events::Competition& before, const events::Round& round)
    {
        QList<int> seated;
        for (const events::Pairing& pairing : round.pairings)
            seated << pairing.first << pairing.second;
        const qsizetype byes = seated.removeAll(events::nobody);
        std::ranges::sort(seated);
        QVERIFY(std::ranges::adjacent_find(seated) == seated.end());
        const QList<int> active = before.activePlayers();
        if (round.isCut) {
            QVERIFY(std::ranges::includes(active, seated));
        } else if (before.structure.system == events::System::Swiss) {
            QCOMPARE(seated, active);
            QCOMPARE(byes, active.size() % 2);
        } else {
            QVERIFY(std::ranges::includes(seated, active));
        }
    }

    static void verifyStandings(const events::Competition& competition)
    {
        const QList<events::Standing> standings = standingsOf(competition);
        QCOMPARE(standings.size(), competition.players.size());
        int pointsGiven = 0;
        for (const events::Round& round : competition.rounds.mid(0, competition.roundsBeforeCut())) {
            for (const events::Pairing& each : round.pairings) {
                if (!each.isBye() || competition.structure.system == events::System::Swiss)
                    pointsGiven += each.score == Score::Draw ? 2 : each.score == Score::BothLose ? 0 : 3;
            }
        }
        for (int place = 0; place < standings.size(); ++place) {
            const events::Standing& own = standings[place];
            pointsGiven -= own.points;
            QCOMPARE(own.rank, place + 1);
            QCOMPARE(own.cutRoundsReached > 0, competition.player(own.player)->cutSeed > 0);
            if (place > 0 && standings[place - 1].cutRoundsReached == 0) {
                const events::Standing& above = standings[place - 1];
                QVERIFY(std::pair(above.points, above.opponentsRate + 1e-8) >=
                        std::pair(own.points, own.opponentsRate));
            }
        }
        QCOMPARE(pointsGiven, 0);
    }

    /// `judge` sees each round before the cut, with the state that it was paired from.
    static Event played(int players, const events::Structure& structure,
                        const std::function<void(const events::Competition&, const events::Round&)>& judge)
    {
        engine::Random random(quint64(structure.seed));
        Event event = eventOfPlayers(players, structure);
        while (stageOf(event.competition) != events::Stage::Finished && !QTest::currentTestFailed()) {
            const events::Competition before = event.competition;
            event = *pairNextRound(event);
            verifySeats(before, event.competition.rounds.last());
            if (!event.competition.hasCutBegun())
                judge(before, event.competition.rounds.last());
            enterResults(event, random);
            letThingsHappen(event, random);
        }
        verifyStandings(event.competition);
        if (QTest::currentTestFailed())
            qWarning("With %d players and seed %lld", players, structure.seed);
        return event;
    }

private slots:
    void aSmallSwissRoundIsAsGoodAsAnyThatBruteForceFinds()
    {
        int forcedRematches = 0;
        for (int seed = 1; seed <= 80; ++seed) {
            played(2 + seed % 8, {.swissRounds = 3 + seed % 5, .seed = seed},
                   [&](const auto& before, const auto& round) {
                       const Judge judge(before);
                       forcedRematches += judge.of(round).rematches;
                       QCOMPARE(judge.of(round), judge.leastByBruteForce());
                   });
        }
        QVERIFY(forcedRematches > 0);
    }

    void upToEightPlayersCanPlaySwissUntilAllHaveMet()
    {
        for (int seed = 1; seed <= 40; ++seed) {
            const int players = 5 + seed % 4;
            Event event = eventOfPlayers(players, {.swissRounds = players - 1 + players % 2, .seed = seed});
            engine::Random random(event.competition.seed());
            while (checkCanPair(event.competition)) {
                event = *pairNextRound(event);
                enterResults(event, random);
            }
            const events::Meetings meetings(event.competition);
            for (int one = 1; one <= players; ++one) {
                for (int other = 1; other < one; ++other)
                    QCOMPARE(meetings.between(one, other), 1);
            }
        }
    }

    void aLargeSwissEventHasNoRematchAndNoSecondBye()
    {
        for (const int players : {17, 18, 23, 31, 32, 33, 47, 64, 65, 101, 128, 199, 200}) {
            const Event event =
                played(players, {.cutSize = 8, .seed = players}, [](const auto& before, const auto& round) {
                    const Judge judge(before);
                    const Faults faults = judge.of(round);
                    QCOMPARE(faults.rematches, 0);
                    QCOMPARE(faults.earlierByes, 0);
                    QCOMPARE(faults.playersBelowBye, judge.belowLowestWithoutBye());
                });
            QCOMPARE(event.competition.roundsBeforeCut(), events::suggestedRounds(players));
            QVERIFY(event.competition.hasCutBegun());
        }
    }

    void inARoundRobinEveryoneLeftHasMetEveryoneOnce()
    {
        for (int seed = 1; seed <= 44; ++seed) {
            const events::Structure structure{.system = events::System::RoundRobin, .seed = seed};
            const events::Competition end = played(2 + seed % 11, structure, [](const auto& before, const auto& round) {
                                                const events::Meetings meetings(before);
                                                for (const events::Pairing& each : round.pairings)
                                                    QVERIFY(each.isBye() || !meetings.between(each.first, each.second));
                                            }).competition;
            const events::Meetings meetings(end);
            for (const int one : end.activePlayers()) {
                for (const int other : end.activePlayers())
                    QCOMPARE(meetings.between(one, other), one == other ? 0 : 1);
            }
        }
    }

    void anUndisturbedRoundRobinTakesTheFewestRounds()
    {
        for (const int players : {2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 16, 31, 32}) {
            Event event = eventOfPlayers(players, {.system = events::System::RoundRobin});
            const int rounds = players - 1 + players % 2;
            while (stageOf(event.competition) != events::Stage::Finished) {
                QCOMPARE(plannedRounds(event.competition), rounds);
                event = afterRoundWonByLowerIds(event);
            }
            QCOMPARE(event.competition.roundCount(), rounds);
            QCOMPARE(rankingOf(event), event.competition.activePlayers());
        }
    }

    void theSeedAloneDrawsTheFirstRound()
    {
        const auto drawn = [](int seed) {
            return pairNextRound(eventOfPlayers(5, {.seed = seed}))->competition.rounds;
        };
        QCOMPARE(drawn(7), drawn(7));
        QSet<std::pair<int, int>> meetings;
        for (int seed = 1; seed <= 60; ++seed) {
            const events::Round round = drawn(seed).first();
            for (const events::Pairing& pairing : round.pairings)
                meetings.insert(std::minmax(pairing.first, pairing.second));
        }
        QCOMPARE(meetings.size(), 10 + 5);
    }
};

EVERZONE_TEST(EventPropertiesTest)
#include "event_properties_test.moc"
