#include "core/decks/deck_difference.h"
#include "core/decks/deck_search.h"
#include "core/decks/deck_sections.h"
#include "core/decks/missing_cards.h"
#include "core/decks/odds.h"
#include "core/decks/sample_hand.h"
#include "core/decks/typical_army.h"
#include "tests/support/test.h"
#include "tests/support/test_decks.h"

#include <bit>

using namespace everzone;
using namespace everzone::test;

namespace {

/// Counts the hands one by one; the wanted cards are the lowest bits.
double chanceByCounting(int deckSize, int wanted, int draws, int atLeast)
{
    int hands = 0;
    int good = 0;
    for (unsigned hand = 0; hand < 1U << deckSize; ++hand) {
        if (std::popcount(hand) == draws) {
            ++hands;
            good += std::popcount(hand & ((1U << wanted) - 1)) >= atLeast ? 1 : 0;
        }
    }
    return double(good) / hands;
}

/// Tries every way that the wanted cards can lie in a deck deep enough for two hands.
double chanceInTwoHandsByCounting(int deckSize, int wanted, int atLeast)
{
    constexpr unsigned firstHand = (1U << 10) - 1;
    constexpr unsigned secondHand = ((1U << 9) - 1) << 10;
    int ways = 0;
    int good = 0;
    for (unsigned places = 0; places < 1U << deckSize; ++places) {
        if (std::popcount(places) == wanted) {
            ++ways;
            good += std::max(std::popcount(places & firstHand), std::popcount(places & secondHand)) >= atLeast ? 1 : 0;
        }
    }
    return double(good) / ways;
}

bool isClose(double left, double right, double tolerance = 1e-12)
{
    return std::abs(left - right) <= tolerance;
}

} // namespace

class DeckStatsTest : public QObject {
    Q_OBJECT

private slots:
    void oddsMatchACountOfEveryHand()
    {
        for (const int deckSize : {1, 4, 10, 11, 14}) {
            for (int wanted = 0; wanted <= deckSize; ++wanted) {
                for (int atLeast = 1; atLeast <= 10; ++atLeast) {
                    for (const HandOdds& hand : oddsByMulligan(deckSize, wanted, atLeast))
                        QVERIFY(isClose(hand.chance, chanceByCounting(deckSize, wanted, hand.cards, atLeast)));
                }
            }
        }
        QCOMPARE(chanceOfAtLeast(0, 0, 10, 1), 0.0);
        QCOMPARE(oddsByMulligan(49, 4, 1).size(), 10U);
    }

    void oddsOverAMulliganMatchACountOfEveryOrder()
    {
        for (const auto& [wanted, atLeast] : {std::pair{1, 1}, {4, 3}, {7, 5}, {12, 8}})
            QVERIFY(
                isClose(oddsByMulligan(21, wanted, atLeast)[1].byNow, chanceInTwoHandsByCounting(21, wanted, atLeast)));
    }

    void oddsOverMulligansMatchRealMulligans()
    {
        constexpr int deals = 40'000;
        // The first deck runs out during its second hand, the other during its eighth.
        for (const auto& [list, deckSize] : {std::pair{"4 T-N01\n11 T-N02", 15}, {"4 T-N01\n45 T-N02", 49}}) {
            const int atLeast = deckSize == 15 ? 4 : 2;
            SampleHand hand(typedDeck(list), caseCatalogue(), 7);
            std::vector<int> keptAt(10);
            for (int deal = 0; deal < deals; ++deal, hand.dealAgain()) {
                const auto isGood = [&] { return std::ranges::count(hand.cards(), "T-N01", &Card::code) >= atLeast; };
                while (!isGood() && hand.canMulligan())
                    hand.mulligan();
                keptAt[hand.mulligans()] += isGood() ? 1 : 0;
            }
            int kept = 0;
            for (const HandOdds& odds : oddsByMulligan(deckSize, 4, atLeast)) {
                kept += keptAt[10 - odds.cards];
                QVERIFY(isClose(odds.byNow, double(kept) / deals, 0.01));
            }
        }
    }

    void aMulliganDrawsOneCardFewerFromWhatIsLeft()
    {
        SampleHand hand(typedDeck("T-N00\n10 T-N01\n9 T-N02"), caseCatalogue(), 3);
        const auto troopers = [&] { return std::ranges::count(hand.cards(), "T-N01", &Card::code); };
        QCOMPARE(hand.leader()->code, "T-N00");
        QCOMPARE(hand.cards().size(), 10U);
        const auto first = troopers();
        hand.mulligan();
        QCOMPARE(hand.cards().size(), 9U);
        QCOMPARE(first + troopers(), 10);
        while (hand.canMulligan())
            hand.mulligan();
        QCOMPARE(hand.cards().size(), 1U);
    }

    void describesTheArmyDeck()
    {
        const DeckStats stats = statsOf(caseDeck("legal-exactly-50"), caseCatalogue());
        QCOMPARE(stats.units, 40);
        QCOMPARE(stats.supports, 9);
        QCOMPARE(stats.meanResources, (9 + 2 * 22 + 3 * 18) / 49.0);
        QCOMPARE(stats.curve[1].units, 22);
        QCOMPARE(stats.terrains[1].units, 8);
        QCOMPARE(stats.terrains[1].battles, 2);
        // 1 - C(41, 10) / C(49, 10)
        QVERIFY(isClose(stats.terrains[1].canFight, 1 - 1'121'099'408.0 / 8'217'822'536.0));
        QCOMPARE(stats.warnings, QStringList{"Echo Trench: 32 of your 40 units cannot fight there."});
    }

    void fieldsTheStrongestArmyWithinTheResources()
    {
        const auto armyOf = [](const QString& list, const Format& format = {}) {
            const TypicalArmy army = typicalArmies(typedDeck(list), caseCatalogue(), format).first();
            return QList{army.attack, army.defence, army.range};
        };
        QCOMPARE(armyOf("20 T-N01\nT-L01"), QList({9.0, 6.0, 3.0}));
        QCOMPARE(armyOf("20 T-N01\nT-L01", {.rangeHighest = true}), QList({9.0, 6.0, 1.0}));
        QCOMPARE(armyOf("5 T-N01\n5 T-N05\nT-L04"), QList({12.0, 6.0, 3.0}));
        QCOMPARE(armyOf("20 T-N01\nT-L02"), QList({0.0, 0.0, 0.0}));
        QCOMPARE(armyOf("T-N00\n20 T-N01\nT-L02"), QList({5.0, 4.0, 2.0}));
    }

    void groupsTheLines()
    {
        const auto titles = [](Grouping grouping) {
            QStringList all;
            for (const DeckSection& section : deckSections(caseDeck("misspelt-card").lines, caseCatalogue(), grouping))
                all << section.title + ' ' + QString::number(section.count);
            return all.join(", ");
        };
        QCOMPARE(titles(Grouping::Kind),
                 "Leader 1, Units 40, Supports 9, Locations 3, Base locations 3, Unknown cards 2");
        QVERIFY(titles(Grouping::Resources).contains("1 resource 9, 2 resources 22, 3 resources 18"));
        QVERIFY(titles(Grouping::Terrain).contains("Land 10, Sea 8, Space 10, Land, Space 12"));
    }

    void findsWhatIsMissingAndShared()
    {
        const Deck deck{.id = 1, .lines = {{"T-N01", 10}, {"T-N03", 6}}};
        const Deck other{.id = 2, .name = "Other", .lines = {{"T-N01", 5}}, .maybe = {{"T-N03", 1}}};
        const QList<CardNeed> needs = cardNeeds(deck, {deck, other}, caseCatalogue());
        QCOMPARE(shoppingList(needs), "2 101st Flotilla [T-N03]\n");
        QCOMPARE(copiesShared(needs), 3);
        QCOMPARE(needs[0].otherDecks[0].deckName, "Other");
        QVERIFY(needs[1].otherDecks.isEmpty());
    }

    void tellsTwoDecksApart()
    {
        const auto changes = differenceBetween(typedDeck("3 T-N01\n2 T-N02\n1 T-N03\nNobody").lines,
                                               typedDeck("1 T-N01\n2 T-N02\n4 T-N04\nNobody").lines, caseCatalogue());
        const QList<CountChange> expected{
            {"X-7 Fighter", "T-N04", 0, 4}, {"Orbital Trooper", "T-N01", 3, 1}, {"101st Flotilla", "T-N03", 1, 0}};
        QCOMPARE(changes, expected);
        QCOMPARE(addedAndRemoved(changes), std::pair(4, 3));
    }

    void namesADifference_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("name");
        const auto row = [](const char* tag, const char* before, const char* after, const char* name) {
            QTest::newRow(tag) << QString(before) << QString(after) << QString(name);
        };
        row("swap", "1 T-N01\n2 T-N02", "3 T-N01", "+2 Orbital Trooper, −2 Elite Squad");
        row("leader", "T-N00\nT-N01", "T-N09\nT-N01", "New leader: General Orsini");
        row("comma", "T-N09", "T-N00\nT-N01", "New leader: Vega, the Admiral; +1 Orbital Trooper");
        row("no leader", "T-N09\nT-N01", "T-N01", "−1 General Orsini");
        row("unknown", "T-N01", "T-N01\n2 Nobody", "+2 Nobody");
        row("many", "1 T-N01\n4 T-N02", "2 T-N03\n3 T-N04", "+3 X-7 Fighter, −4 Elite Squad and 2 more");
        row("gains", "T-N00", "T-N00\nT-N01\n4 T-N02\n2 T-N03\n3 T-N04", "+4 Elite Squad, +3 X-7 Fighter and 2 more");
        row("losses", "T-N00\nT-N01\n4 T-N02\n2 T-N03\n3 T-N04", "T-N00", "−3 X-7 Fighter, −4 Elite Squad and 2 more");
        row("leader and many", "T-N00\nT-N01", "T-N09\n4 T-N02\n2 T-N03",
            "New leader: General Orsini, +4 Elite Squad and 2 more");
    }

    void namesADifference()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        const auto changes = differenceBetween(typedDeck(before).lines, typedDeck(after).lines, caseCatalogue());
        QTEST(nameOfChanges(changes, caseCatalogue()), "name");
    }

    void searchesTheShelf()
    {
        const QList<Deck> decks{{.id = 1, .name = "Alfa", .lines = {{"T-N02"}}, .tags = {"Torneo"}},
                                {.id = 2, .name = "Beta", .lines = {{"T-S01"}}, .notes = "Perché è veloce"}};
        const auto found = [&](const DeckSearch& search) { return findDecks(decks, caseCatalogue(), search); };
        QCOMPARE(found({}), QList<qint64>({2, 1}));
        QCOMPARE(found({.order = DeckSearch::Order::Name}), QList<qint64>({1, 2}));
        QCOMPARE(found({"unita alfa"}), QList<qint64>{1});
        QCOMPARE(found({"PERCHE"}), QList<qint64>{2});
        QCOMPARE(found({.race = Race::Slurr}), QList<qint64>{2});
        QCOMPARE(found({.tag = "torneo"}), QList<qint64>{1});
    }
};

EVERZONE_TEST(DeckStatsTest)
#include "deck_stats_test.moc"
