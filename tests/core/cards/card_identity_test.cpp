#include "core/cards/card_codes.h"
#include "core/cards/card_sets.h"
#include "core/decks/completion.h"
#include "core/decks/deck_edits.h"
#include "core/decks/deck_search.h"
#include "tests/support/card_lists.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

namespace {

QString codeFor(const LocalText& name, const Catalogue& catalogue = {})
{
    return CodeProposer(catalogue).forCard({.name = name});
}

Catalogue withTwoSeas(bool hidesStarter)
{
    const Card ours{
        .code = "EZ-B02", .name = {"Mare Base"}, .kind = Kind::BaseLocation, .terrain = Terrain::Sea, .set = "Starter"};
    Card mine = ours;
    mine.code = "Z-1";
    mine.set = "Mine";
    return Catalogue({ours, mine, {.code = "EZ-N01", .name = {"Fante"}, .set = "Starter"}},
                     {{"Starter", hidesStarter}});
}

} // namespace

class CardIdentityTest : public QObject {
    Q_OBJECT

private slots:
    void aNameGivesTheSameCodeInEveryLibraryAndRelease()
    {
        QCOMPARE(codeFor({"Città viva"}), "CIT-YSK9P3");
        QCOMPARE(codeFor({"CITTA'  VIVA", "Living City"}, catalogueOfTestCards()), codeFor({"Città viva"}));
        QCOMPARE(codeFor({{}, "Citta\u0300 viva"}), codeFor({"Città viva"}));
        QVERIFY(isMadeUpCode({.code = codeFor({"龍"})}));
        QVERIFY(!isMadeUpCode({.code = "EZ-N01"}));
    }

    void differentCardsGetDifferentCodes()
    {
        QSet<QString> codes;
        for (int number = 0; number < 1000; ++number)
            codes << codeFor({"Drone " + QString::number(number)});
        QCOMPARE(codes.size(), 1000);

        const Card first{.code = codeFor({"Drone"}), .name = {"Drone"}};
        CodeProposer proposer(Catalogue({first}));
        QCOMPARE((QSet{first.code, proposer.forCard(first), proposer.forCard(first)}).size(), 3);
    }

    void ownCardsComeBeforeStarterOnes()
    {
        const Catalogue catalogue = withTwoSeas(false);
        QCOMPARE(cardsMeantBy(u"mare base", catalogue), std::vector{catalogue.find(u"Z-1")});
        QCOMPARE(cardsMeantBy(u"fante", catalogue).size(), 1);
        QCOMPARE(defaultBases(catalogue, {}).at(0)->code, "Z-1");
        QCOMPARE(defaultBases(catalogue, "EZ-B02").at(0)->code, "EZ-B02");
        QCOMPARE(defaultBases(withTwoSeas(true), "EZ-B02").at(0)->code, "Z-1");
    }

    void completionDoesNotBlameTheCollectionForHiddenBases()
    {
        const Catalogue hidden = catalogueOfTestCards().edited({}, {{"Test", true}});
        QVERIFY(completeDeck({.race = Race::Numan}, hidden, {}, {true}).error().message.contains("Hidden sets"));
    }

    void decksOfAHiddenSetArePutAway()
    {
        const Deck starter{.id = 1, .lines = {{"EZ-B02"}, {"EZ-N01", 3}}};
        const Deck mixed{.id = 2, .lines = {{"EZ-N01"}, {"Z-1"}}};
        const Deck justBegun{.id = 3, .lines = {{"EZ-B02"}}};
        const QList<Deck> all{starter, mixed, justBegun};
        QCOMPARE(decksInUse(all, withTwoSeas(false)), all);
        QCOMPARE(decksInUse(all, withTwoSeas(true)), all.mid(1));
        QCOMPARE(decksInUse(all, withTwoSeas(true), starter.id), all);
    }
};

EVERZONE_TEST(CardIdentityTest)
#include "card_identity_test.moc"
