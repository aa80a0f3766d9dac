#include "core/decks/completion.h"
#include "core/decks/deck_edits.h"
#include "core/decks/deck_stats.h"
#include "core/decks/legality.h"
#include "core/engine/random.h"
#include "tests/support/ability_decks.h"
#include "tests/support/test.h"
#include "tests/support/test_decks.h"

using namespace everzone;
using namespace everzone::test;

namespace {

/// The starter cards, some missing, some in a hidden set, and each with a few copies owned.
Catalogue anyCatalogue(engine::Random& random)
{
    const int dropped = random.below(3) == 0 ? random.below(95) : 0;
    const int mostOwned = 1 + random.below(8);
    std::vector<Card> cards;
    for (const Card* card : starterCards().cards()) {
        if (random.below(100) < dropped)
            continue;
        cards.push_back(*card);
        cards.back().owned = random.below(mostOwned) + random.below(2);
        cards.back().set = random.below(20) == 0 ? "Hidden" : random.below(20) == 0 ? "Extra" : "Main";
    }
    return Catalogue(cards, {{"Hidden", true}});
}

const QString& anyCode(engine::Random& random)
{
    return starterCards().cards()[random.below(starterCards().size())]->code;
}

Format anyFormat(engine::Random& random)
{
    Format format{
        .minimumCards = 1 + random.below(120), .leaderCounts = random.below(2) == 0, .copyLimit = random.below(5)};
    for (int banned = random.below(6); banned > 0; --banned)
        format.bannedCodes << anyCode(random);
    if (random.below(4) == 0)
        format.allowedSets << "Main";
    return format;
}

Deck anyBeginning(engine::Random& random)
{
    Deck deck{.race = Race(random.below(4))};
    for (int lines = random.below(25); lines > 0; --lines)
        addCopies(deck.lines, anyCode(random), 1 + random.below(6));
    if (random.below(4) == 0)
        deck.lines << DeckLine{{}, 2, "Nobody"};
    return deck;
}

} // namespace

class CompletionTest : public QObject {
    Q_OBJECT

private slots:
    void alwaysGivesALegalDeckOrAReason()
    {
        constexpr int rounds = 1500;
        int completed = 0;
        for (int seed = 0; seed < rounds; ++seed) {
            engine::Random random(seed);
            const Catalogue catalogue = anyCatalogue(random);
            const Format format = anyFormat(random);
            const Deck beginning = anyBeginning(random);
            const bool ownedOnly = random.below(2) == 0;
            const auto completion = completeDeck(beginning, catalogue, format, {ownedOnly});
            const QByteArray context = "seed " + QByteArray::number(seed);
            if (!completion) {
                QVERIFY2(completion.error().message.startsWith("The"), context);
                continue;
            }
            ++completed;
            const Deck& deck = completion->deck;
            QVERIFY2(checkLegality(deck, catalogue, format).isLegal(), context);
            QCOMPARE(copiesIn(deck.lines), copiesIn(beginning.lines) + completion->added - completion->setAside);
            QCOMPARE(copiesIn(deck.maybe), completion->setAside);
            for (const DeckLine& line : deck.lines) {
                const Card& card = *catalogue.find(line.code);
                if (line.count > countOf(beginning.lines, line.code))
                    QVERIFY2(!catalogue.isHidden(card) && (!ownedOnly || line.count <= card.owned), context);
            }
            QVERIFY2(completeDeck(deck, catalogue, format, {ownedOnly})->deck == deck, context);
        }
        QVERIFY2(completed > rounds / 3 && completed < rounds, "Both outcomes should be tried");
    }

    void buildsASensibleDeckForEveryLeader()
    {
        for (const Card* leader : starterCards().cards()) {
            if (leader->kind != Kind::Leader)
                continue;
            const Deck deck = completeDeck({.lines = {{leader->code}}}, starterCards(), {}, {})->deck;
            const DeckStats stats = statsOf(deck, starterCards());
            QCOMPARE(deckSize(deck, starterCards()), 50);
            QCOMPARE(stats.supports, 10);
            QCOMPARE(stats.warnings, QStringList());
            QVERIFY(std::ranges::max(deck.lines, {}, &DeckLine::count).count <= 4);
            for (const TerrainStats& terrain : stats.terrains)
                QVERIFY(terrain.canFight > 0.95);
        }
    }

    void suitsTheLocationsGiven()
    {
        const auto unitsWith = [](const QString& location, std::size_t terrain) {
            const Deck beginning{.lines = {{location, 3}}, .race = Race::Numan};
            return statsOf(completeDeck(beginning, starterCards(), {}, {})->deck, starterCards())
                .terrains[terrain]
                .units;
        };
        QVERIFY(unitsWith("EZ-L04", 0) > unitsWith("EZ-L14", 0));
        QVERIFY(unitsWith("EZ-L14", 2) > unitsWith("EZ-L04", 2));
    }

    void tellsApartCardsThatDifferOnlyInAbilityOrType()
    {
        const auto numan = [](Kind kind) {
            return **std::ranges::find_if(starterCards().cards(), [&](const Card* card) {
                return card->kind == kind && card->race == Race::Numan;
            });
        };
        const Card plain{.code = "PLAIN",
                         .name = {"A", "A"},
                         .race = Race::Numan,
                         .terrain = everyTerrain,
                         .resources = 3,
                         .attack = 1};
        const auto isChosen = [&](Card twin, const QByteArray& leaderAbility = {}) {
            twin.code = "TWIN";
            Card leader = numan(Kind::Leader);
            leader.abilities = abilitiesOf(leaderAbility);
            const Catalogue catalogue =
                starterCards().edited({{{}, plain}, {{}, twin}, {numan(Kind::Leader), leader}}, {});
            const DeckLines lines = completeDeck({.lines = {{leader.code, 1}}}, catalogue, {}, {})->deck.lines;
            return countOf(lines, u"TWIN") > 0 && countOf(lines, u"PLAIN") == 0;
        };
        Card gifted = plain;
        gifted.abilities = abilitiesOf("{'when':'always','do':'modify','attack':9,'range':6}");
        Card drone = plain;
        drone.types = {"Drone"};
        QVERIFY(isChosen(gifted));
        QVERIFY(!isChosen(drone));
        QVERIFY(isChosen(drone, "{'when':'always','do':'modify','attack':40,'range':20,'per':{'type':'drone'}}"));
    }

    void countsAUnitWhereItsAbilityLetsItFight()
    {
        Card diver{.terrain = Terrain::Sea};
        diver.abilities =
            abilitiesOf("{'when':'always','if':[{'terrain':['land']}],'do':'any-terrain','cards':{'which':'self'}},"
                        "{'when':'always','if':[{'turn':[2,9]}],'do':'any-terrain','cards':{'which':'self'}}");
        QCOMPARE(terrainsOf(diver), Terrain::Land | Terrain::Sea);
    }

    void saysWhyItCannot()
    {
        const auto reason = [](Race race, const Format& format, bool ownedOnly) {
            const auto completion = completeDeck({.race = race}, caseCatalogue(), format, {ownedOnly});
            return completion ? QString() : completion.error().message.section(". ", 0, 0);
        };
        QCOMPARE(reason(Race::Uthron, {}, false), "There is no Uthron leader");
        QCOMPARE(reason(Race::Numan, {}, true),
                 "The Numan and neutral cards come to only 47 of the 50 that the deck needs");
        QCOMPARE(reason(Race::Numan, {.bannedCodes = {"T-B02"}}, false), "There is no base location for: Sea");
        QCOMPARE(reason(Race::None, {}, true), "");
    }
};

EVERZONE_TEST(CompletionTest)
#include "completion_test.moc"
