#include "core/decks/legality.h"
#include "core/lab/advice.h"
#include "core/lab/comparison.h"
#include "core/lab/study.h"
#include "tests/core/lab/lab_cards.h"
#include "tests/support/ability_decks.h"
#include "tests/support/test.h"

namespace everzone::test {

using namespace lab;

class LabAdviceTest : public QObject {
    Q_OBJECT

    const Deck m_grunts = plainDeck("Grunts", {{"GRUNT", 50}});

    static Catalogue plainWithout(const QStringList& codes)
    {
        std::vector<Card> cards = plainCards();
        std::erase_if(cards, [&](const Card& card) { return codes.contains(card.code); });
        return Catalogue(cards);
    }

    Advice adviceFor(const Deck& deck, const Catalogue& catalogue, const SwapLimits& limits = {},
                     const Conditions& conditions = {.matches = 600}) const
    {
        Progress progress;
        return *findAdvice(deck, {m_grunts}, catalogue, conditions, limits, progress);
    }

    static QStringList swapsOf(const Advice& advice)
    {
        QStringList texts;
        for (const auto& [swap, gain] : advice.swaps)
            texts << QString("%1 %2>%3").arg(swap.count).arg(swap.remove, swap.add);
        texts.sort();
        return texts;
    }

private slots:
    void findsAPlantedUselessCardAndItsGainHoldsUp()
    {
        Card dud{.code = "DUD", .name = {"Dud", "Dud"}, .race = Race::Numan, .terrain = everyTerrain, .resources = 99};
        const Catalogue catalogue = starterCards().edited({{std::nullopt, dud}}, {});
        Deck deck = starterDecks()[0];
        QStringList locked;
        int planted = 0;
        for (const DeckLine& line : starterDecks()[0].lines) {
            if (const Kind kind = catalogue.find(line.code)->kind; kind == Kind::Unit && planted < 8) {
                deck = afterSwap(deck, {line.code, "DUD", line.count});
                planted += line.count;
            } else if (kind == Kind::Leader || kind == Kind::Location) {
                locked << line.code;
            }
        }
        const QList<Deck> opponents = starterDecks().mid(1);
        Progress progress;
        const auto advice = findAdvice(deck, opponents, catalogue, {.matches = 4000}, {locked}, progress);
        VERIFY_OK(advice);
        const auto found = std::ranges::find(advice->swaps, "DUD", [](const auto& one) { return one.swap.remove; });
        QVERIFY(found != advice->swaps.end());
        const auto [swap, gain] = *found;
        QVERIFY(gain.low > 0 && gain.high > advice->swaps.first().gain.low);
        QVERIFY(std::ranges::is_sorted(advice->swaps, std::greater(), [](const auto& one) { return one.gain.value; }));
        QVERIFY(progress.done <= progress.total);
        for (const Suggestion& other : advice->swaps)
            QVERIFY(isLegal(afterSwap(deck, other.swap), catalogue));

        const Study check{StudyKind::Comparison, afterSwap(deck, swap), opponents, deck, {.matches = 1000, .seed = 99}};
        const Estimate again =
            playComparison(*seriesOf(check, catalogue), *baselineSeriesOf(check, catalogue), progress).total().gain();
        QVERIFY(again.low < gain.high && gain.low < again.high);
    }

    void claimsNoGainBetweenIdenticalCards()
    {
        const Catalogue catalogue = plainWithout({"HERO", "ACE"});
        const Deck deck = plainDeck("Twins", {{"GRUNT", 30}, {"TWIN", 20}});
        for (engine::Seed seed = 1; seed <= 10; ++seed) {
            const Advice advice = adviceFor(deck, catalogue, {.copies = 50}, {.matches = 200, .seed = seed});
            QVERIFY(advice.score.count > 0);
            QCOMPARE(swapsOf(advice), QStringList());
        }
    }

    void tellsApartCardsThatDifferOnlyInAbilityOrType()
    {
        const auto adviceWith = [&](const std::function<void(Card&)>& change) {
            std::vector<Card> cards = plainCards();
            std::erase_if(cards, [](const Card& card) { return card.code == "ACE" || card.code == "HERO"; });
            std::ranges::for_each(cards, change);
            return swapsOf(adviceFor(m_grunts, Catalogue(cards))).join(", ");
        };
        QVERIFY(adviceWith([](Card& card) {
                    if (card.code == "TWIN")
                        card.abilities = abilitiesOf("{'when':'always','do':'modify','attack':4,'range':1}");
                }).contains("GRUNT>TWIN"));
        QVERIFY(adviceWith([](Card& card) {
                    if (card.code == "TWIN")
                        card.types = {"Drone"};
                    if (card.isLocation())
                        card.abilities =
                            abilitiesOf("{'when':'always','do':'modify','attack':4,'per':{'type':'Drone'}}");
                }).contains("GRUNT>TWIN"));
    }

    void swapsCardsAndLeaderUpToFourCopies()
    {
        QCOMPARE(swapsOf(adviceFor(m_grunts, plainWithout({}))), (QStringList{"1 CHIEF>HERO", "4 GRUNT>ACE"}));
    }

    void swapsALocationThatSuitsTheDeck()
    {
        std::vector<Card> cards = plainCards();
        cards.push_back({.code = "REEF",
                         .name = {"Reef", "Reef"},
                         .kind = Kind::Location,
                         .terrain = Terrain::Sea,
                         .resources = 6,
                         .turns = 2});
        Card& diver = *std::ranges::find(cards, "DIVER", &Card::code);
        diver.attack = 9;
        diver.range = 5;
        const Advice advice = adviceFor(plainDeck("Divers", {{"DIVER", 50}}), Catalogue(cards), {{"DIVER", "CHIEF"}});
        QCOMPARE(swapsOf(advice), QStringList{"1 FIELD>REEF"});
    }

    void respectsLocksLimitsAndTheFormat()
    {
        const Catalogue all = plainWithout({});
        QCOMPARE(swapsOf(adviceFor(m_grunts, all, {{"grunt"}})), QStringList{"1 CHIEF>HERO"});
        QCOMPARE(swapsOf(adviceFor(m_grunts, all, {{"CHIEF"}, false, 9})), QStringList{"9 GRUNT>ACE"});
        const Format format{.name = "Strict", .copyLimit = 3, .bannedCodes = {"HERO"}};
        QCOMPARE(swapsOf(adviceFor(m_grunts, all, {.copies = 9}, {.matches = 600, .format = format})),
                 QStringList{"3 GRUNT>ACE"});
        QCOMPARE(adviceFor(m_grunts, all, {{"GRUNT", "CHIEF", "FIELD"}}).score.count, 0);
    }

    void keepsToOwnedCopiesAndTheDecksRace()
    {
        std::vector<Card> cards = plainCards();
        std::ranges::find(cards, "ACE", &Card::code)->owned = 2;
        QCOMPARE(swapsOf(adviceFor(m_grunts, Catalogue(cards), {.ownedOnly = true})), QStringList{"2 GRUNT>ACE"});
        std::ranges::find(cards, "ACE", &Card::code)->race = Race::Slurr;
        QCOMPARE(swapsOf(adviceFor(m_grunts, Catalogue(cards))), QStringList{"1 CHIEF>HERO"});
    }

    void findsTheGoodCardAmongThousands()
    {
        std::vector<Card> cards = plainCards();
        for (int index = 0; index < 3000; ++index) {
            Card& filler = cards.emplace_back(*std::ranges::find(cards, "GRUNT", &Card::code));
            filler.code = QString("A%1").arg(index);
            filler.resources = 3 + index % 60;
            filler.attack = index % 4;
        }
        const Advice advice = adviceFor(m_grunts, Catalogue(cards), {{"CHIEF"}});
        QCOMPARE(swapsOf(advice), QStringList{"4 GRUNT>ACE"});
        QVERIFY(advice.cardsLeftOut > 2900);
    }

    void isTheSameOnAnyThreads()
    {
        const Catalogue all = plainWithout({});
        QVERIFY(adviceFor(m_grunts, all, {}, {.matches = 300, .threads = 1}) ==
                adviceFor(m_grunts, all, {}, {.matches = 300, .threads = 5}));
    }

    void needsAnOpponent()
    {
        Progress progress;
        QCOMPARE(findAdvice(m_grunts, {}, plainWithout({}), {}, {}, progress).error().id, "no-opponent");
    }
};

EVERZONE_TEST(LabAdviceTest)

} // namespace everzone::test

#include "lab_advice_test.moc"
