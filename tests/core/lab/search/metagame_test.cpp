#include "core/decks/legality.h"
#include "core/lab/search/equilibrium.h"
#include "core/lab/search/metagame.h"
#include "tests/core/lab/search/search_cards.h"
#include "tests/support/test.h"

namespace everzone::test {

using namespace lab;

class MetagameTest : public QObject {
    Q_OBJECT

    static Result<Metagame> metagameOf(const Catalogue& catalogue, const Conditions& conditions,
                                       const std::optional<QStringList>& codes = std::nullopt)
    {
        Progress progress;
        SearchWatch watch;
        return findMetagame(codes, catalogue, conditions, {}, progress, watch);
    }

    /// Three races alike, but that each one's leader preys on the next.
    static Catalogue circleOfRaces()
    {
        std::vector<Card> cards;
        const std::array<QByteArray, 3> ids{"numan", "slurr", "uthron"};
        for (std::size_t race = 0; race < ids.size(); ++race) {
            const QByteArray ability =
                "{'when': 'always', 'do': 'modify', 'attack': 3, 'range': 3, 'per': {'who': 'enemy', 'race': '" +
                ids[(race + 1) % 3] + "'}}";
            cards.push_back(searchUnit(ids[race] + ", the Leader", {2, 3, 1, 1}, allRaces[race], ability));
            cards.back().code = ids[race];
            cards.back().kind = Kind::Leader;
            std::ranges::move(fillerUnits(ids[race], 13, allRaces[race]), std::back_inserter(cards));
        }
        Card boost = searchUnit("BOOST", {0, 5, 5, 5}, Race::None);
        boost.kind = Kind::Support;
        cards.push_back(boost);
        return searchCatalogue({cards});
    }

    static void compareShares(const std::vector<double>& found, const std::vector<double>& expected)
    {
        QCOMPARE(found.size(), expected.size());
        for (std::size_t deck = 0; deck < found.size(); ++deck)
            QVERIFY2(std::abs(found[deck] - expected[deck]) < 0.002, qPrintable(QString::number(found[deck])));
    }

private slots:
    void solvesGamesWhoseAnswerIsKnown()
    {
        compareShares(equilibriumOf({{0}}), {1});
        compareShares(equilibriumOf({{0, -0.01}, {0.01, 0}}), {0, 1});
        // In a circle of three, each share goes by the margin between the other two. The fourth loses to the mix.
        compareShares(
            equilibriumOf({{0, 0.1, -0.2, 0.1}, {-0.1, 0, 0.3, -0.1}, {0.2, -0.3, 0, 0.1}, {-0.1, 0.1, -0.1, 0}}),
            {1 / 2.0, 1 / 3.0, 1 / 6.0, 0});
    }

    void findsAPlantedCircle()
    {
        const Catalogue catalogue = circleOfRaces();
        const auto metagame = metagameOf(catalogue, {.matches = 60'000});
        VERIFY_OK(metagame);
        QMap<Race, double> shares;
        QSet<QString> names;
        for (const MetagameDeck& row : metagame->decks) {
            QVERIFY(isLegal(row.deck, catalogue, {.copyLimit = 4}));
            QVERIFY(row.deck.name.startsWith(leaderOf(row.deck, catalogue)->code + " + "));
            names << row.deck.name;
            shares[row.deck.race] += row.share;
            QCOMPARE(row.scores.size(), metagame->decks.size());
            for (qsizetype column = 0; column < row.scores.size(); ++column) {
                if (int(metagame->decks[column].deck.race) == int(row.deck.race) % 3 + 1)
                    QVERIFY(row.scores[column].low > 0.6);
            }
        }
        QCOMPARE(names.size(), metagame->decks.size());
        QVERIFY(qFuzzyCompare(std::accumulate(shares.begin(), shares.end(), 0.0), 1));
        for (const Race race : allRaces)
            QVERIFY(std::abs(shares[race] - 1 / 3.0) < 0.12);
        QVERIFY(metagame->replyScore.low < 0.55);
        QVERIFY(isLegal(metagame->reply, catalogue));
        QVERIFY(metagame->staples.contains("BOOST"));
        QVERIFY(metagame->unplayed.contains("CHIEF"));
        QVERIFY(!metagame->unplayed.contains("LAND") && !metagame->staples.contains("LAND"));
        QVERIFY(metagame->matchesPlayed <= 60'000);
    }

    void keepsToTheChosenCards()
    {
        QStringList slurr;
        for (const Card* card : starterCards().cards()) {
            if (card->race == Race::Slurr)
                slurr << card->code;
        }
        const auto metagame = metagameOf(starterCards(), {.matches = 8000}, slurr);
        VERIFY_OK(metagame);
        for (const MetagameDeck& row : metagame->decks) {
            QVERIFY(isLegal(row.deck, starterCards()));
            for (const DeckLine& line : row.deck.lines)
                QVERIFY(slurr.contains(line.code) || starterCards().find(line.code)->isLocation());
        }
        QCOMPARE(metagameOf(starterCards(), {}, slurr.first(6)).error().id, "too-few-cards");
        QVERIFY(!metagameOf(starterCards(), {}, QStringList()));
    }

    void oneSeedGivesOneResultOnAnyThreads()
    {
        QVERIFY(*metagameOf(starterCards(), {.matches = 15'000, .threads = 1}) ==
                *metagameOf(starterCards(), {.matches = 15'000, .threads = 3}));
    }

    void theSmallestBudgetAndAnEarlyStopStillGiveDecks()
    {
        Progress progress;
        SearchWatch watch;
        watch.stop();
        const Metagame stopped =
            *findMetagame(std::nullopt, starterCards(), {.matches = 900'000'000}, {}, progress, watch);
        QVERIFY(stopped.stopped);
        QVERIFY(stopped.matchesPlayed < 60'000);
        for (const Metagame& metagame : {stopped, *metagameOf(starterCards(), {.matches = 1})}) {
            QVERIFY(!metagame.decks.isEmpty());
            QVERIFY(isLegal(metagame.decks.first().deck, starterCards()));
            QVERIFY(metagame.replyScore.count > 0);
        }
    }
};

EVERZONE_TEST(MetagameTest)

} // namespace everzone::test

#include "metagame_test.moc"
