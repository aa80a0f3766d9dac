#include "core/decks/odds.h"
#include "core/lab/card_use.h"
#include "core/lab/comparison.h"
#include "core/lab/goldfish.h"
#include "core/lab/match_ups.h"
#include "core/lab/reading.h"
#include "core/lab/study.h"
#include "tests/core/lab/lab_cards.h"
#include "tests/support/test.h"

namespace everzone::test {

using namespace lab;

class LabRunsTest : public QObject {
    Q_OBJECT

    const Catalogue m_plain{plainCards()};
    const Deck m_grunts = plainDeck("Grunts", {{"GRUNT", 50}});
    Progress m_progress;

    Series plainSeries(const Seating& seating, qint64 matches) const
    {
        return *Series::make({seating}, m_plain, {.matches = matches});
    }

    static int placeOf(const Series& series, const QString& code)
    {
        const std::vector<Card>& cards = series.table(0).cards;
        return static_cast<int>(std::ranges::find(cards, code, &Card::code) - cards.begin());
    }

    PairedTally compared(const Deck& deck, const Deck& baseline)
    {
        const Study study{StudyKind::Comparison, deck, {m_grunts}, baseline, {.matches = 1000}};
        return playComparison(*seriesOf(study, m_plain), *baselineSeriesOf(study, m_plain), m_progress).total();
    }

private slots:
    void threeGruntsBeatAGoldfishInThreeTurns()
    {
        const Series series = plainSeries({m_grunts}, 200);
        const GoldfishTally tally = playGoldfish(series, m_progress);
        QCOMPARE(tally.winsByTurn, (std::vector<qint64>{0, 0, 200}));
        QCOMPARE(tally.battlesToWin.mean().value, 2.0);
        QCOMPARE(tally.damageByTurn[0].mean().value, 9.0);
        const LocationTally& field = tally.locations[placeOf(series, "FIELD")];
        QCOMPARE(field.defence.mean().value, 3.0);
        QCOMPARE(field.units.mean().value, 3.0);
        QCOMPARE(field.unusedResources.sum + field.deadDraws + field.deadHands, 0);
    }

    void aLeadInPointsIsNoWinAgainstAGoldfish()
    {
        const Series series = plainSeries({plainDeck("Duds", {{"DUD", 50}})}, 20);
        const GoldfishTally tally = playGoldfish(series, m_progress);
        QCOMPARE(tally.wins(), 0);
        QCOMPARE(tally.failure.number, 0);
        const LocationTally& sea = tally.locations[placeOf(series, "SEA")];
        QCOMPARE(sea.deadDraws, 20);
        QCOMPARE(sea.deadHands, 0);
        QCOMPARE(sea.unusedResources.mean().value, 4.0);
    }

    void deadDrawsAgreeWithTheExactOdds()
    {
        Deck deck{.lines = {{"GRUNT", 5}, {"DIVER", 45}, {"LAND", 1}}};
        const Series series = plainSeries({deck}, 5000);
        const LocationTally land = playGoldfish(series, m_progress).locations[placeOf(series, "LAND")];
        const double exact = 1 - chanceOfAtLeast(50, 5, 10, 1);
        QVERIFY(std::abs(static_cast<double>(land.deadDraws) / 5000 - exact) < 0.02);
        QVERIFY(land.mulliganed >= land.deadDraws && land.deadHands < land.deadDraws);
    }

    void tellsActiveCardsFromUselessOnes()
    {
        const Series series = plainSeries({plainDeck("Mixed", {{"GRUNT", 40}, {"ACE", 1}, {"DUD", 9}})}, 2000);
        const CardUse use = playForCardUse(series, m_progress);
        const CardTally& dud = use.cards[placeOf(series, "DUD")];
        const CardTally& ace = use.cards[placeOf(series, "ACE")];
        QVERIFY(dud.held > dud.battlesDrawn && dud.useless == dud.held);
        QCOMPARE(ace.active, ace.held);
        QCOMPARE(ace.battlesDrawn, ace.held);
        QVERIFY(ace.battlesDrawn > 0 && ace.battlesDrawn < use.battles);
        QVERIFY(use.cards[placeOf(series, "GRUNT")].inReserve() > 0);
        QCOMPARE(use.cards[placeOf(series, "CHIEF")].battlesDrawn, use.battles);
    }

    void aSeaDeckLosesOnLandAndHoldsAtSea()
    {
        const Series series = plainSeries({plainDeck("Divers", {{"DIVER", 50}}), m_grunts}, 300);
        const TableTally tally = playMatchUps(series, m_progress).total();
        const auto& [land, sea, space] = tally.seats[0].battlesByTerrain;
        QCOMPARE(land.wins + space.wins, 0);
        QVERIFY(sea.count() > 0 && sea.estimate().value > 0.4);
        QCOMPARE(land.count() + sea.count() + space.count(), tally.battles.sum);
        QCOMPARE(tally.seats[1].battlesByTerrain[0].wins, land.losses);
        QCOMPARE(tally.seats[0].score.wins + tally.seats[1].score.wins + tally.draws(), 300);
    }

    void oneSeedGivesOneResultOnAnyThreads()
    {
        const auto resultsOn = [this](int threads, engine::Seed seed) {
            const Conditions conditions{.matches = 150, .seed = seed, .threads = threads};
            const QList<Deck>& decks = starterDecks();
            const Series series = *Series::make(seatingsAgainst(decks[0], decks.mid(1, 2)), starterCards(), conditions);
            const Series goldfish = *Series::make({Seating{decks[0]}}, starterCards(), conditions);
            return std::tuple(playMatchUps(series, m_progress), playForCardUse(series, m_progress),
                              playGoldfish(goldfish, m_progress),
                              *takeReading(decks[0], decks.mid(1), starterCards(), conditions, m_progress));
        };
        QVERIFY(resultsOn(1, 5) == resultsOn(2, 5));
        QVERIFY(resultsOn(1, 5) == resultsOn(9, 5));
        QVERIFY(resultsOn(1, 5) != resultsOn(1, 6));
    }

    void theFastestWinReplaysAsItWasPlayed()
    {
        const Study study{StudyKind::MatchUps, starterDecks()[0], starterDecks().mid(1), {}, {.matches = 40}};
        const Example fastest = playMatchUps(*seriesOf(study, starterCards()), m_progress).total().seats[0].fastestWin;
        const auto position = replay(*recordedMatch(study, starterCards(), fastest.number));
        VERIFY_OK(position);
        QCOMPARE(position->state.winner(), 0);
        QCOMPARE(position->state.turnsPlayed(), fastest.measure);
    }

    void aComparisonGivesEachVerdict()
    {
        const Deck aces = plainDeck("Aces", {{"GRUNT", 46}, {"ACE", 4}});
        QCOMPARE(verdictOn(compared(aces, m_grunts).gain()), Verdict::Better);
        QCOMPARE(verdictOn(compared(m_grunts, aces).gain()), Verdict::Worse);
        QCOMPARE(verdictOn(compared(aces, aces).gain()), Verdict::TooClose);
    }

    void aComparisonDealsTheSameHandsWhereverACodeSorts()
    {
        std::vector<Card> cards = plainCards();
        std::ranges::find(cards, "TWIN", &Card::code)->code = "A-TWIN";
        const Catalogue catalogue(cards);
        const Study study{StudyKind::Comparison,
                          plainDeck("Twins", {{"ACE", 5}, {"DUD", 25}, {"A-TWIN", 20}}),
                          {m_grunts},
                          plainDeck("Grunts", {{"ACE", 5}, {"DUD", 25}, {"GRUNT", 20}}),
                          {.matches = 300}};
        const PairedTally tally =
            playComparison(*seriesOf(study, catalogue), *baselineSeriesOf(study, catalogue), m_progress).total();
        QVERIFY(tally.deck.wins > 0 && tally.deck.losses > 0);
        QCOMPARE(tally.differences.sumOfSquares, 0);
    }

    void namesIllegalDecksAndIgnoredText()
    {
        std::vector<Card> cards = plainCards();
        std::ranges::find(cards, "GRUNT", &Card::code)->text.en = "Flies.";
        const Catalogue catalogue(cards);
        const Study study{StudyKind::MatchUps, plainDeck("Thin", {{"GRUNT", 3}}), {m_grunts}};
        const QStringList cautions = cautionsFor(study, catalogue, seriesOf(study, catalogue)->cardsWithIgnoredText());
        QCOMPARE(cautions.size(), 2);
        QVERIFY(cautions[0].endsWith(": Thin."));
        QVERIFY(cautions[1].endsWith(": GRUNT."));
    }
};

EVERZONE_TEST(LabRunsTest)

} // namespace everzone::test

#include "lab_runs_test.moc"
