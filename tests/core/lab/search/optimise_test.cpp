#include "core/decks/legality.h"
#include "core/lab/match_ups.h"
#include "core/lab/search/arena.h"
#include "core/lab/search/optimise.h"
#include "core/lab/search/race_stock.h"
#include "tests/core/lab/search/search_cards.h"
#include "tests/support/test.h"

#include <thread>

namespace everzone::test {

using namespace lab;

class OptimiseTest : public QObject {
    Q_OBJECT

    const Deck m_grunts = plainDeck("Grunts", {{"GRUNT", 49}});

    static Result<Optimum> optimumOf(const Deck& start, const QList<Deck>& opponents, const Catalogue& catalogue,
                                     const Conditions& conditions, const SwapLimits& limits = {})
    {
        Progress progress;
        SearchWatch watch;
        return optimise(start, opponents, catalogue, conditions, limits, progress, watch);
    }

    static Estimate simulated(const Deck& deck, const QList<Deck>& opponents, const Catalogue& catalogue)
    {
        Progress progress;
        const Series series = *Series::make(seatingsAgainst(deck, opponents), catalogue, {.matches = 1500, .seed = 77});
        return playMatchUps(series, progress).total().seats[0].score.estimate();
    }

    static Deck deckOfFillers()
    {
        DeckLines lines{{"GRUNT", 1}};
        for (const Card& card : fillerUnits("F", 12))
            lines << DeckLine{card.code, 4};
        return plainDeck("Fillers", lines);
    }

    static int mostCopiesIn(const Deck& deck) { return std::ranges::max(deck.lines, {}, &DeckLine::count).count; }

private slots:
    void theArenaPlaysTheMatchesThatASeriesDoes()
    {
        const Deck& deck = starterDecks()[0];
        const Deck& opponent = starterDecks()[3];
        const Conditions conditions{.seed = 5};
        const CardPool pool = *CardPool::make({deck, {opponent}}, starterCards());
        Progress progress;
        const SearchWatch watch;
        const Arena arena(pool, conditions, progress, watch);
        const std::array series{*Series::make({{deck, opponent}}, starterCards(), conditions),
                                *Series::make({{opponent, deck}}, starterCards(), conditions)};
        for (int number = 0; number < 200; ++number) {
            const int seat = number % 2;
            const bots::MatchOutcome outcome = series[seat].play(number);
            const Ending ending = arena.play(pool.buildOf(deck), {{pool.buildOf(opponent)}, {1}}, number);
            QCOMPARE(ending.lead, leadOf(outcome, seat));
            QCOMPARE(ending.margin, 5 * (outcome.commandPoints[seat] - outcome.commandPoints[1 - seat]));
        }
    }

    void beatsTheStarterFieldAndItsScoreHoldsOnOtherMatches()
    {
        const auto optimum = optimumOf(starterDecks()[0], starterDecks(), starterCards(), {.matches = 30'000});
        VERIFY_OK(optimum);
        QVERIFY(isLegal(optimum->deck, starterCards(), {.copyLimit = 4}));
        QCOMPARE(optimum->deck.name, starterDecks()[0].name);
        QCOMPARE(raceOf(optimum->deck, starterCards()), Race::Numan);
        QVERIFY(optimum->score.low > 0.9);
        QVERIFY(std::abs(optimum->startScore.value - 0.5) < 0.06);
        QVERIFY(optimum->gain.low > 0.35);
        QVERIFY(optimum->matchesPlayed > 25'000 && optimum->matchesPlayed <= 30'000);
        const Estimate again = simulated(optimum->deck, starterDecks(), starterCards());
        QVERIFY(again.high > optimum->score.low && again.low < optimum->score.high);
    }

    void findsTwoCardsThatOnlyWorkTogether_data()
    {
        QTest::addColumn<bool>("isPrinted");
        QTest::newRow("an ability names the partner") << true;
        QTest::newRow("nothing on the cards ties them") << false;
    }

    void findsTwoCardsThatOnlyWorkTogether()
    {
        QFETCH(const bool, isPrinted);
        Card first = searchUnit(
            "FIRST", {1, 0, 0, 0}, Race::Numan,
            isPrinted ? "{'when': 'always', 'do': 'modify', 'attack': 40, 'range': 20, 'per': {'type': 'Key'}}" : "");
        Card second = searchUnit("SECOND", {1, 0, 0, 0});
        if (isPrinted) {
            second.types << "Key";
        } else {
            first = searchUnit("FIRST", {40, 60, 30, 30});
            second = {.code = "SECOND",
                      .name = {"Vast", "Vast"},
                      .kind = Kind::Location,
                      .terrain = Terrain::Land,
                      .resources = 40,
                      .turns = 2};
        }
        std::vector<Card> fillers = fillerUnits("F", 40);
        for (std::size_t index = 0; index < fillers.size(); ++index) {
            fillers[index].terrain.setFlag(allTerrains[index % 3], false);
            fillers[index].attack += static_cast<int>(index % 2);
            fillers[index].defence += static_cast<int>(1 - index % 2);
        }
        const Catalogue catalogue = searchCatalogue({fillers, {first, second}});
        const Deck start = deckOfFillers();
        const Swap firstIn{"F01", "FIRST", 4};
        const Swap secondIn = isPrinted ? Swap{"F02", "SECOND", 4} : Swap{"FIELD", "SECOND", 3};
        for (const Swap& alone : {firstIn, secondIn})
            QVERIFY(simulated(afterSwap(start, alone), {start}, catalogue).low < 0.5);

        const auto optimum = optimumOf(start, {start}, catalogue, {.matches = 30'000});
        VERIFY_OK(optimum);
        QVERIFY(countOf(optimum->deck.lines, u"FIRST") >= 2);
        QVERIFY(countOf(optimum->deck.lines, u"SECOND") >= 3);
        const Deck planted = afterSwap(afterSwap(start, firstIn), secondIn);
        QVERIFY(optimum->score.high > simulated(planted, {start}, catalogue).low);
        QVERIFY(optimum->gain.low > 0.2);
    }

    void oneSeedGivesOneResultOnAnyThreads()
    {
        const auto on = [](int threads, engine::Seed seed) {
            return *optimumOf({}, starterDecks().first(2), starterCards(),
                              {.matches = 6000, .seed = seed, .threads = threads});
        };
        const Optimum one = on(1, 3);
        QVERIFY(isLegal(one.deck, starterCards()));
        QCOMPARE(one.startScore.count, 0);
        QVERIFY(on(3, 3) == one);
        QVERIFY(on(2, 4) != one);
    }

    void anyBudgetGivesALegalDeck()
    {
        for (const qint64 matches : {1, 2, 17, 100, 999}) {
            const auto optimum = optimumOf({}, {starterDecks()[1]}, starterCards(), {.matches = matches});
            VERIFY_OK(optimum);
            QVERIFY(isLegal(optimum->deck, starterCards(), {.copyLimit = 4}));
            QVERIFY(optimum->score.count > 0);
            QVERIFY(optimum->matchesPlayed <= std::max<qint64>(2, matches));
        }
    }

    void keepsToTheFormatTheCopyLimitAndTheLocks()
    {
        const Catalogue catalogue = searchCatalogue(
            {fillerUnits("F", 30), {searchUnit("ACE", {2, 9, 5, 3}), searchUnit("STAR", {2, 9, 5, 3})}});
        const Deck start = plainDeck("Start", {{"DUD", 2}, {"GRUNT", 47}});
        const Format format{.minimumCards = 40, .leaderCounts = false, .copyLimit = 3, .bannedCodes = {"STAR"}};
        const Deck found =
            optimumOf(start, {m_grunts}, catalogue, {.matches = 5000, .format = format}, {{"dud", "F07"}})->deck;
        QVERIFY(isLegal(found, catalogue, format));
        QCOMPARE(deckSize(found, catalogue, format), 40);
        QCOMPARE(countOf(found.lines, u"ACE"), 3);
        QVERIFY(countOf(found.lines, u"DUD") >= 2);
        QVERIFY(countOf(found.lines, u"F07") >= 1);

        QCOMPARE(mostCopiesIn(optimumOf(start, {m_grunts}, catalogue, {.matches = 2000})->deck), 4);
        const Deck free =
            optimumOf(start, {m_grunts}, catalogue, {.matches = 8000}, {.copies = SwapLimits::anyCopies})->deck;
        QVERIFY(isLegal(free, catalogue));
        QVERIFY(countOf(free.lines, u"ACE") + countOf(free.lines, u"STAR") > 20);
    }

    void usesOnlyOwnedCardsWhereTheyAreEnough()
    {
        std::vector<Card> cards = fillerUnits("F", 30);
        cards.push_back(searchUnit("ACE", {2, 9, 5, 3}));
        for (Card& card : cards)
            card.owned = 2;
        cards.push_back(searchUnit("STAR", {2, 9, 5, 3}));
        const Catalogue catalogue = searchCatalogue({cards});
        const Deck found = optimumOf(m_grunts, {m_grunts}, catalogue, {.matches = 5000}, {.ownedOnly = true})->deck;
        QVERIFY(isLegal(found, catalogue));
        QCOMPARE(countOf(found.lines, u"ACE"), 2);
        QCOMPARE(countOf(found.lines, u"STAR") + countOf(found.lines, u"GRUNT"), 0);
        // No leader is owned, so the deck's own stays.
        QCOMPARE(countOf(found.lines, u"CHIEF"), 1);
    }

    void theHeavierOpponentDecides()
    {
        const auto hunter = [](const QString& code, const QByteArray& type) {
            return searchUnit(
                code, {3, 0, 0, 0}, Race::Numan,
                "{'when': 'always', 'do': 'modify', 'attack': 9, 'range': 9, 'per': {'who': 'enemy', 'type': '" + type +
                    "'}}");
        };
        Card cat = searchUnit("CAT", {2, 3, 1, 1}, Race::Slurr);
        Card dog = searchUnit("DOG", {2, 3, 1, 1}, Race::Slurr);
        cat.types << "Cat";
        dog.types << "Dog";
        const Catalogue catalogue =
            searchCatalogue({fillerUnits("F", 14), {cat, dog, hunter("NOCAT", "Cat"), hunter("NODOG", "Dog")}});
        const QList<Deck> opponents{plainDeck("Cats", {{"CAT", 49}}), plainDeck("Dogs", {{"DOG", 49}})};
        for (const bool catsAreCommon : {true, false}) {
            const Conditions conditions{.matches = 12'000, .weights = catsAreCommon ? QList{500, 1} : QList{1, 500}};
            const Deck found = optimumOf(deckOfFillers(), opponents, catalogue, conditions)->deck;
            QCOMPARE(countOf(found.lines, catsAreCommon ? u"NOCAT" : u"NODOG"), 4);
            QVERIFY(countOf(found.lines, catsAreCommon ? u"NODOG" : u"NOCAT") < 4);
        }
    }

    void aDeckThatCannotBeBetteredIsLeftAlone()
    {
        const Deck start = deckOfFillers();
        const Optimum optimum =
            *optimumOf(start, {m_grunts}, searchCatalogue({fillerUnits("F", 20)}), {.matches = 8000});
        QVERIFY(optimum.deck.lines == start.lines);
        QCOMPARE(optimum.gain.value, 0);
        QVERIFY(optimum.score == optimum.startScore);
    }

    void stoppingGivesTheBestSoFar()
    {
        Progress progress;
        SearchWatch watch;
        std::jthread stopper([&] {
            while (progress.done < 15'000)
                std::this_thread::yield();
            watch.stop();
        });
        const Optimum optimum =
            *optimise(starterDecks()[2], starterDecks(), starterCards(), {.matches = 100'000'000}, {}, progress, watch);
        QVERIFY(optimum.stopped);
        QVERIFY(optimum.matchesPlayed < 200'000);
        QVERIFY(isLegal(optimum.deck, starterCards()));
        QVERIFY(optimum.gain.low > 0.1);
        QCOMPARE(watch.curve().last().score, optimum.score.value);
    }

    void aHugePoolIsCutDownAndSaysSo()
    {
        std::vector<Card> cards;
        cards.reserve(1000);
        for (int number = 0; number < 1000; ++number)
            cards.push_back(searchUnit("U" + QString::number(number),
                                       {1 + number % 5, number / 5 % 10, number / 50 % 5, number / 250}));
        const Optimum optimum = *optimumOf({}, {m_grunts}, searchCatalogue({cards}), {.matches = 2000});
        QCOMPARE(optimum.cardsTried, mostArmyOffers + 2);
        QCOMPARE(optimum.cardsLeftOut, 1002 - mostArmyOffers);
    }

    void refusalsNameTheCause()
    {
        const auto refusal = [this](const Deck& start, const Catalogue& catalogue, const SwapLimits& limits = {},
                                    const Format& format = {}) {
            const auto optimum = optimumOf(start, {m_grunts}, catalogue, {.matches = 10, .format = format}, limits);
            return optimum ? QString() : optimum.error().id + ": " + optimum.error().message;
        };
        const Catalogue catalogue = searchCatalogue({fillerUnits("F", 20), fillerUnits("S", 1, Race::Slurr)});
        QCOMPARE(optimumOf(m_grunts, {}, catalogue, {}).error().id, "no-opponent");
        QVERIFY(refusal({}, searchCatalogue({}))
                    .startsWith(
                        "too-few-cards: With a copy limit of 4, the Numan and neutral cards come to only 9 of the 50"));
        QVERIFY(refusal({}, catalogue, {.ownedOnly = true}).contains("Only cards that you own"));
        QVERIFY(refusal({}, catalogue, {{"S01"}}).startsWith("no-leader: There is no Slurr leader."));
        QCOMPARE(refusal(m_grunts, catalogue, {{"S01"}}),
                 "bad-lock: “S01” is locked, but is of another race than the deck.");
        QVERIFY(refusal(m_grunts, catalogue, {{"GRUNT"}}, {.bannedCodes = {"GRUNT"}}).startsWith("bad-lock: “GRUNT”"));
        QVERIFY(refusal({}, catalogue, {}, {.bannedCodes = {"SEA"}}).startsWith("no-base-location"));
        QVERIFY(refusal({}, catalogue, {.copies = 2}, {.minimumCards = 20}).startsWith("too-few-locations"));
        QVERIFY(refusal({}, catalogue, {.copies = 50}, {.minimumCards = 300}).startsWith("match-deck-too-large"));
    }
};

EVERZONE_TEST(OptimiseTest)

} // namespace everzone::test

#include "optimise_test.moc"
