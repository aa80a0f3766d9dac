#include "core/cards/card_codes.h"
#include "core/cards/card_edits.h"
#include "core/cards/card_sets.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/picture_matching.h"
#include "tests/support/card_lists.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

class CardEditsTest : public QObject {
    Q_OBJECT

    const Catalogue& m_catalogue = catalogueOfTestCards();

private slots:
    void aNumberWithAnExponentIsReadOnlyIfWhole()
    {
        for (const QStringView twelve : {u"1.2E+01", u"1,20e1", u"12e0", u"12.00E+00"})
            QCOMPARE(wholeNumberFrom(twelve), 12);
        for (const QStringView broken : {u"1.25E+01", u"1.0000001e0", u"1e-1"})
            QVERIFY(!wholeNumberFrom(broken));
    }

    void codesCountOn()
    {
        CodeProposer codes(m_catalogue);
        QCOMPARE(codes.after("T-N04"), "T-N06");
        QCOMPARE(codes.after("T-N04"), "T-N07");
        QCOMPARE(codes.after("099"), "100");
        QCOMPARE(codes.after("PROMO"), "PROMO-2");
        QCOMPARE(codes.nextIn("Test"), "T-X02");
        QCOMPARE(codes.nextIn("Origini"), "ORI-001");
        QCOMPARE(codes.nextIn("Origini"), "ORI-002");
    }

    void manyCardsTakeOnlyTheValuesOfTheirKind()
    {
        CardEntry entry;
        entry[Field::Attack] = "9";
        entry[Field::Turns] = "5";
        const auto edits = editCards(m_catalogue, {m_catalogue.find(u"T-N01"), m_catalogue.find(u"T-L01")}, entry);
        VERIFY_OK(edits);
        QCOMPARE(describeChanges(*edits->at(0).before, *edits->at(0).after), "Attack: 3 → 9");
        QCOMPARE(describeChanges(*edits->at(1).before, *edits->at(1).after), "Turns: 2 → 5");
        entry[Field::Attack] = "-1";
        QCOMPARE(editCards(m_catalogue, {m_catalogue.find(u"T-X01"), m_catalogue.find(u"T-N01")}, entry).error().place,
                 "Orbital Trooper, Attack “-1”");
    }

    void cellsKeepCodesApartAndOneNameAtLeast()
    {
        const std::vector cards{m_catalogue.find(u"T-N01"), m_catalogue.find(u"T-N02")};
        QVERIFY(editCells(m_catalogue, cards, {Field::Code}, {{"t-n03"}, {"B"}})
                    .error()
                    .message.contains("101st Flotilla"));
        QVERIFY(!editCells(m_catalogue, cards, {Field::Code}, {{"b"}, {"B"}}));
        QCOMPARE(editCells(m_catalogue, cards, {Field::Code}, {{"t-n01"}, {"T-N02"}})->size(), 1);
        QCOMPARE(editCells(m_catalogue, {cards[0]}, {Field::NameEn}, {{""}})->at(0).after->name.shown(),
                 "Fante orbitale");
        QVERIFY(editCells(m_catalogue, {cards[0]}, {Field::NameEn, Field::NameIt}, {{"", ""}})->isEmpty());
    }

    void copiesStopAtNone()
    {
        const CardEdits edits = addOwnedCopies({m_catalogue.find(u"T-N09"), m_catalogue.find(u"T-N00")}, -1);
        QCOMPARE(edits.size(), 1);
        QCOMPARE(edits[0].after->owned, 0);
    }

    void progressCountsDifferentCardsAndCopies()
    {
        const QList<SetProgress> sets = collectionProgress(m_catalogue);
        QCOMPARE(sets.size(), 1);
        QCOMPARE(sets[0].total.cards, 20);
        QCOMPARE(sets[0].total.owned, 18);
        QCOMPARE(sets[0].byRace.at(Race::Slurr).copies, 47);
        QCOMPARE(sets[0].byRace.at(Race::Uthron).owned, 0);
    }

    void setNamesAreFree()
    {
        QCOMPARE(freeSetName(m_catalogue, " tèst ").error().id, "name-taken");
        QCOMPARE(*freeSetName(m_catalogue, " TEST ", "Test"), "TEST");
        QVERIFY(!freeSetName(m_catalogue, "  "));
    }

    void numberedSetsStandInTheirOrder()
    {
        QStringList names;
        const Catalogue catalogue({}, {{"Wave 10"}, {"wave 2"}, {"Wave"}, {"Wave 1"}});
        for (const CardSet& set : catalogue.sets())
            names << set.name;
        QCOMPARE(names, QStringList({"Wave", "Wave 1", "wave 2", "Wave 10"}));
    }

    void picturesMatchByCodeOrName()
    {
        const PictureMatches matches =
            matchPictures(m_catalogue, {"a/t_n01.png", "unita_d_elite.jpg", "T-L03 fronte.webp", "Vega the Admiral.JPG",
                                        "fante orbitale.png", "IMG_0001.jpg", "Larva.png"});
        QStringList codes;
        for (const auto& [path, card] : matches.matched)
            codes << card->code;
        QCOMPARE(codes, QStringList({"T-N01", "T-N02", "T-L03", "T-N00"}));
        QStringList leftOut;
        for (const Error& error : matches.unmatched)
            leftOut << error.text();
        QCOMPARE(leftOut, QStringList({"fante orbitale.png: Its card already gets t_n01.png.",
                                       "IMG_0001.jpg: No card has this code or name.",
                                       "Larva.png: No card has this code or name."}));
    }

    void aPictureWhoseNameFitsTwoCardsSaysSo()
    {
        const Catalogue twins({{.code = "A", .name = {"Drone", {}}}, {.code = "B", .name = {"Drone", {}}}});
        QCOMPARE(matchPictures(twins, {"drone.png"}).unmatched.value(0).id, "several-cards");
    }
};

EVERZONE_TEST(CardEditsTest)
#include "card_edits_test.moc"
