#include "core/lab/card_use.h"
#include "core/lab/findings.h"
#include "core/lab/reading.h"
#include "core/match/narration.h"
#include "tests/core/lab/lab_cards.h"
#include "tests/support/ability_decks.h"
#include "tests/support/test.h"

namespace everzone::test {

using namespace lab;

class LabSeriesTest : public QObject {
    Q_OBJECT

    /// Whoever answers second knows whether a point for more range is worth paying.
    static Catalogue withBidder()
    {
        std::vector<Card> cards = plainCards();
        std::ranges::find(cards, "TWIN", &Card::code)->abilities =
            abilitiesOf("{'when': 'each-turn', 'do': 'modify', 'range': 3, 'pay': {'points': 1}}");
        return Catalogue(cards);
    }

    const Catalogue m_cards = withBidder();
    const Deck m_grunts = plainDeck("Grunts", {{"GRUNT", 50}});
    const Deck m_duds = plainDeck("Duds", {{"DUD", 50}});
    const Deck m_aces = plainDeck("Aces", {{"ACE", 50}});
    const Deck m_bidders = plainDeck("Bidders", {{"TWIN", 12}, {"GRUNT", 38}});
    Progress m_progress;

    template <typename Tally>
    Tally played(const Study& study)
    {
        return std::get<Tally>(playStudy(study, m_cards, m_progress)->tally);
    }

private slots:
    void aRotaGivesEachTableItsShareAndBothSeats()
    {
        for (const QList<int>& weights : {QList{1, 1}, {3, 1, 1}, {2, 2, 4}, {1000, 1, 37}, {5}}) {
            const Rota rota(weights);
            const int round = std::accumulate(weights.begin(), weights.end(), 0);
            QList<int> first(weights.size());
            QList<int> second(weights.size());
            for (int number = 0; number < 2 * round; ++number)
                ++(rota.isReturnMatch(number) ? second : first)[rota.tableOf(number)];
            QCOMPARE(first, weights);
            QCOMPARE(second, weights);
        }
    }

    void aShortRunIsCloseToTheWeights()
    {
        const Rota rota({700, 299});
        int first = 0;
        for (int number = 0; number < 50; ++number)
            first += rota.tableOf(number) == 0;
        QVERIFY(std::abs(first - 35) <= 2);
    }

    void weightsShareOutTheMatchesOfEveryStudy()
    {
        Study study{StudyKind::MatchUps, m_grunts, {m_duds, m_aces}, m_duds, {.matches = 20, .weights = {3, 1}}};
        const auto matchUps = played<MatchUps>(study);
        QCOMPARE(matchUps.tables[0].matches(), 30);
        QCOMPARE(matchUps.total().seats[0].score.estimate().value, 0.75);
        QCOMPARE(takeReading(m_grunts, study.opponents, m_cards, study.conditions, m_progress)->score.value, 0.75);

        study.kind = StudyKind::Comparison;
        QCOMPARE(played<Comparison>(study).total().deck.estimate().value, 0.75);
        study.kind = StudyKind::RoundRobin;
        study.conditions.matches = 7;
        QCOMPARE(roundRobinStandings(played<MatchUps>(study), 3)[0].score.estimate().value, 0.75);
        for (const StudyKind kind : {StudyKind::Goldfish, StudyKind::SharedTable, StudyKind::Cards}) {
            study.kind = kind;
            VERIFY_OK(playStudy(study, m_cards, m_progress));
        }
    }

    void equalWeightsChangeNothing()
    {
        Study study{StudyKind::MatchUps, m_bidders, {m_grunts, m_bidders}, {}, {.matches = 20}};
        const auto even = played<MatchUps>(study);
        study.conditions.weights = {4, 4};
        QVERIFY(played<MatchUps>(study) == even);
    }

    void refusesWeightsThatDontFit()
    {
        for (const QList<int>& weights : {QList{1}, {1, 0}, {1, -2}, {1, 1001}, {1, 1, 1}}) {
            for (const StudyKind kind : {StudyKind::MatchUps, StudyKind::RoundRobin}) {
                const auto series = seriesOf({kind, m_grunts, {m_duds, m_aces}, {}, {.weights = weights}}, m_cards);
                QVERIFY(!series && series.error().id == "bad-weights");
            }
        }
    }

    void decksWithoutAbilitiesKeepTheirSeats()
    {
        const Series series = *Series::make({{m_grunts, m_aces}, {m_grunts, m_bidders}}, m_cards, {});
        std::array<int, 2> turned{};
        for (int number = 0; number < 20; ++number)
            turned[series.tableOf(number)] += series.seatOf(number);
        QCOMPARE(turned, (std::array{0, 5}));
    }

    void aMirrorMatchIsEvenThoughTheSeatsAreNot()
    {
        const Series series = *Series::make({{m_bidders, m_bidders}}, m_cards, {});
        std::array<Score, 2> bySeat;
        for (int number = 0; number < 600; ++number)
            bySeat[series.seatOf(number)].add(leadOf(series.play(number)));
        QVERIFY(bySeat[0].estimate().high < bySeat[1].estimate().low);
        const Estimate both = (bySeat[0] += bySeat[1]).estimate();
        QVERIFY(both.low < 0.5 && both.high > 0.5);
    }

    void talliesAndRecordsFollowTheDeckToItsSeat()
    {
        const Study study{StudyKind::MatchUps, m_bidders, {m_duds}, {}, {.matches = 10}};
        const Standing own = played<MatchUps>(study).total().seats[0];
        QCOMPARE(own.score.wins, 10);
        QCOMPARE(own.battlesByTerrain[0].losses, 0);

        const Series series = *seriesOf(study, m_cards);
        const CardUse use = playForCardUse(series, m_progress);
        QVERIFY(std::ranges::all_of(use.cards, [](const CardTally& card) { return card.useless == 0; }));

        const Match match = series.recorded(1);
        QCOMPARE(match.players[1].name, "Bidders");
        QCOMPARE(replay(match)->state.winner(), match.players[1].side);
        QCOMPARE(replay(match)->state.turnsPlayed(), series.play(1).turns);
        const QString ending = narrate(match, Viewpoint::nothingHidden())->back().text;
        QVERIFY2(ending.contains("Bidders"), qPrintable(ending));
    }

    void aBotFollowsItsDeck()
    {
        const Series series = *Series::make({{m_bidders, m_bidders}}, m_cards,
                                            {.bots = {bots::BotKind::Standard, bots::BotKind::Random}});
        QCOMPARE(series.recorded(1).players[0].bot, bots::BotKind::Random);
        Score score;
        for (int number = 1; number < 40; number += 2)
            score.add(leadOf(series.play(number)));
        QVERIFY(score.wins >= 18);
    }

    void bothDecksOfAComparisonChangeSeatsTogether()
    {
        for (const auto& [deck, baseline] : {std::pair(m_bidders, m_grunts), {m_grunts, m_bidders}}) {
            const Study study{StudyKind::Comparison, deck, {m_aces}, baseline};
            QCOMPARE(seriesOf(study, m_cards)->seatOf(1), 1);
            QCOMPARE(baselineSeriesOf(study, m_cards)->seatOf(1), 1);
        }
    }
};

EVERZONE_TEST(LabSeriesTest)

} // namespace everzone::test

#include "lab_series_test.moc"
