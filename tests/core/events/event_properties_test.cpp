#include "core/engine/random.h"
#include "core/events/pairing/meetings.h"
#include "core/events/player_steps.h"
#include "core/events/round_steps.h"
#include "core/events/schedule.h"
#include "core/events/standings.h"
#include "tests/support/event_setups.h"
#include "tests/support/test.h"

#include <QSet>

using namespace everzone;
using namespace everzone::test;

/// Whole events from a seed: random results, drops, returns, late players and corrections.
class EventPropertiesTest : public QObject {
    Q_OBJECT

    using Event = events::Event;
    using Score = events::Score;
    /// Rematches; the earlier byes of the one with the bye; how many stand below them; squared differences in points.
    using Faults = std::array<int, 4>;

    struct Judge {
        events::Meetings meetings;
        QList<events::Standing> field; ///< Best first, and nobody last if the number is odd.

        explicit Judge(const events::Competition& before) : meetings(before), field(standingsOf(before))
        {
            field.removeIf([&](const events::Standing& each) { return before.player(each.player)->hasDropped; });
            if (field.size() % 2 == 1)
                field.append(events::Standing());
        }

        Faults with(Faults faults, const events::Standing& one, const events::Standing& other) const
        {
            const int met = meetings.between(one.player, other.player);
            if (other.player == events::nobody)
                return {faults[0], met, int(field.size() - 2 - field.indexOf(one)), faults[3]};
            const int gap = one.points - other.points;
            return {faults[0] + met, faults[1], faults[2], faults[3] + gap * gap};
        }

        Faults of(const events::Round& round) const
        {
            const auto standing = [&](int id) { return *std::ranges::find(field, id, &events::Standing::player); };
            Faults faults{};
            for (const events::Pairing& pairing : round.pairings)
                faults = with(faults, standing(pairing.first), standing(pairing.second));
            return faults;
        }

        int belowLowestWithoutBye() const
        {
            int below = 0;
            while (field.last().player == events::nobody &&
                   meetings.between(field[field.size() - 2 - below].player, events::nobody) > 0)
                ++below;
            return below;
        }

        Faults leastByBruteForce(const QList<events::Standing>& left, const Faults& soFar = {}) const
        {
            Faults least = left.isEmpty() ? soFar : Faults{INT_MAX};
            for (int other = 1; other < left.size(); ++other) {
                QList<events::Standing> rest = left.mid(1);
                rest.removeAt(other - 1);
                least = std::min(least, leastByBruteForce(rest, with(soFar, left[0], left[other])));
            }
            return least;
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
        for (int seed = 1; seed <= 160; ++seed) {
            played(2 + seed % 8, {.swissRounds = 3 + seed % 5, .seed = seed},
                   [&](const auto& before, const auto& round) {
                       const Judge judge(before);
                       forcedRematches += judge.of(round)[0];
                       QCOMPARE(judge.of(round), judge.leastByBruteForce(judge.field));
                   });
        }
        QVERIFY(forcedRematches > 0);
    }

    void aLargeSwissEventHasNoRematchAndNoSecondBye()
    {
        for (const int players : {17, 18, 23, 31, 32, 33, 47, 64, 65, 101, 128, 199, 200}) {
            const Event event =
                played(players, {.cutSize = 8, .seed = players}, [](const auto& before, const auto& round) {
                    const Judge judge(before);
                    const Faults faults = judge.of(round);
                    QCOMPARE(faults[0], 0);
                    QCOMPARE(faults[1], 0);
                    QCOMPARE(faults[2], judge.belowLowestWithoutBye());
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
