#include "core/base/json.h"
#include "core/cards/card_edits.h"
#include "core/cards/collector/card_groups.h"
#include "core/cards/field_table.h"
#include "core/decks/deck_sections.h"
#include "core/exchange/card_lists/card_headings.h"
#include "core/exchange/card_lists/card_import.h"
#include "core/exchange/card_lists/card_json.h"
#include "core/search/card_index.h"
#include "core/search/query_parser.h"
#include "tests/support/card_lists.h"
#include "tests/support/test.h"

#include <QJsonArray>

using namespace everzone;
using namespace everzone::test;

namespace {

using Texts = QMap<QString, QString>;

Card testCard(const QString& code)
{
    return *catalogueOfTestCards().find(code);
}

EnteredCard entered(const Card& stored, Field field, const QString& text)
{
    CardEntry entry;
    entry[field] = text;
    return enterCard(entry, &stored);
}

Catalogue collection()
{
    std::vector cards{testCard("T-N01"), testCard("T-N02"), testCard("T-S03"), testCard("T-N00")};
    cards[0].types = {"Drone", "Fanteria pesante"};
    cards[0].rarity = "Rara";
    cards[0].extra = {{"Prezzo pagato", "10"}, {"Scaffale 2", "Città"}};
    cards[0].picture = "key";
    cards[1].types = {"Comunità", "drone"};
    cards[1].rarity = "Molto rara";
    cards[1].notes = "Angolo piegato";
    cards[1].extra = {{"Prezzo pagato", "€ 1,50"}};
    cards[2].attack = 0;
    cards[2].printed = {{"attack", "X"}};
    cards[2].artist = "Niccolò";
    cards[2].text.it = "Lancia una moneta.";
    cards[0].abilities = {{.when = engine::When::Enters, .effect = engine::Effect::Draw, .amount = 1}};
    cards[1].abilities = {{.when = engine::When::Enters, .effect = engine::Effect::Move}};
    cards[3].code = "T-É0";
    return Catalogue(cards);
}

QString codesOf(const std::vector<const Card*>& cards)
{
    QStringList codes;
    for (const Card* card : cards)
        codes << card->code.mid(2);
    return codes.join(u' ');
}

} // namespace

class CardFieldsTest : public QObject {
    Q_OBJECT

private slots:
    void everyKeyAndHeadingLeadsToItsOwnField()
    {
        for (const FieldSpec& spec : fieldTable) {
            QCOMPARE(fieldFromId(idOf(spec.field)), spec.field);
            const QString headings =
                QString(spec.headings) + u'|' + spec.looseHeadings + u'|' + (spec.has(Listed) ? spec.id : "");
            for (const QString& heading : headings.split(u'|', Qt::SkipEmptyParts))
                QVERIFY2(fieldsOfHeadings({heading}).first() == spec.field, qPrintable(heading));
        }
        QCOMPARE(fieldsOfHeadings({"Sottotipo", "Rarità", "Illustratore", "Note", "extra:Attacco"}),
                 ColumnFields({Field::Types, Field::Rarity, Field::Artist, Field::Notes, std::nullopt}));
    }

    void typesAreReadAsPeopleListThem()
    {
        for (const char* text : {"Drone, Fanteria pesante", "Drone/Fanteria  pesante;", "Drone - Fanteria pesante",
                                 "Drone\nFanteria pesante + DRONE"})
            QCOMPARE(entered(testCard("T-N01"), Field::Types, text).card.types,
                     QStringList({"Drone", "Fanteria pesante"}));
        QVERIFY(entered(*collection().find(u"T-N01"), Field::Types, "-").card.types.isEmpty());
        QCOMPARE(entered(testCard("T-N01"), Field::Types, QString(61, u'a')).faults.size(), 1);
    }

    void aPrintedSignIsKeptAndCountsAsNothing()
    {
        const Card unit = entered(testCard("T-N01"), Field::Attack, " x ").card;
        QCOMPARE(unit.attack, 0);
        QCOMPARE(shownText(unit, Field::Attack), "X");
        QCOMPARE(describeChanges(testCard("T-N01"), unit), "Attack: 3 → X");
        QCOMPARE(entered(unit, Field::Attack, "").card, unit);
        QCOMPARE(entered(unit, Field::Attack, "3").card, testCard("T-N01"));
        QCOMPARE(shownText(entered(testCard("T-S03"), Field::Range, "*").card, Field::Range), "+*");
        QCOMPARE(shownText(entered(testCard("T-S03"), Field::Range, "−X").card, Field::Range), "-X");
        QCOMPARE(entered(testCard("T-B01"), Field::Turns, "X").card.turns, 1);
        for (const auto& [field, text] : {std::pair{Field::Attack, "-X"},
                                          {Field::Attack, "XX"},
                                          {Field::Owned, "*"},
                                          {Field::Owned, "n/a"},
                                          {Field::Turns, "X"}})
            QCOMPARE(entered(unit, field, text).faults.size(), 1);

        QJsonObject object = cardToJson(unit);
        QCOMPARE(object["attack"].toInt(-1), 0);
        QCOMPARE(*cardFromJson(object), unit);
        object["attack"] = 3;
        QCOMPARE(*cardFromJson(object), testCard("T-N01"));
    }

    void ownFieldsAreMergedAndCleared()
    {
        const Card before = *collection().find(u"T-N01");
        CardEntry entry;
        entry.extra = {{"PREZZO pagato", "11"}, {"Scaffale 2", ""}, {" Stato ", "buono"}};
        const Card after = enterCard(entry, &before).card;
        QCOMPARE(after.extra, Texts({{"Prezzo pagato", "11"}, {"Stato", "buono"}}));
        QCOMPARE(describeChanges(before, after), "Prezzo pagato: 10 → 11; Scaffale 2: Città → –; Stato: – → buono");
        entry.extra = {{"Stato", "a\x01"}};
        QCOMPARE(editCards(collection(), {&before}, entry).error().place, "Orbital Trooper, Stato");
    }

    void whatIsPassedOnHoldsNothingPrivate()
    {
        const Card card = *collection().find(u"T-N02");
        for (const char* key : {"owned", "notes", "extra"})
            QVERIFY(cardToJson(card).contains(key) && !sharedCardToJson(card).contains(key));
        QCOMPARE(playedCardToJson(card)["types"].toArray().size(), 2);
        QCOMPARE(playedCardToJson(testCard("T-N02")).keys().join(u' '),
                 "applies attack code defence flavour kind name race range resources set terrain text turns");
    }

    void aBadAbilityIsRefusedWithItsCardAndPlace()
    {
        QJsonObject object = cardToJson(testCard("T-N01"));
        const QJsonObject draw{{"when", "enters"}, {"do", "draw"}, {"amount", 1}};
        object["abilities"] = QJsonArray{draw};
        QCOMPARE(cardFromJson(object)->abilities.size(), 1);
        QCOMPARE(playedCardToJson(*cardFromJson(object))["abilities"].toArray().size(), 1);
        object["abilities"] = QJsonArray{draw, QJsonObject{{"when", "never"}, {"do", "draw"}, {"amount", 1}}};
        QVERIFY(cardFromJson(object).error().text().contains("T-N01, ability 2, “when”: "));
        QVERIFY(importOutcome(jsonBytes(object)).contains("T-N01, ability 2, “when”: "));
        object["abilities"] = 3;
        QVERIFY(!cardFromJson(object));
    }

    void aListGivesAbilitiesAsSentences()
    {
        const Catalogue& catalogue = catalogueOfTestCards();
        const auto plan = planImport("Codice;Si gioca come\nT-N01;Quando entra in gioco, pesca una carta", catalogue);
        VERIFY_OK(plan);
        VERIFY_OK(plan->check());
        const Card& card = *plan->edits.at(0).after;
        QVERIFY(card.abilities == collection().find(u"T-N01")->abilities);
        QVERIFY(describeChanges(testCard("T-N01"), card).startsWith("Plays as: – → When"));
        QVERIFY(importOutcome("code;plays_as\nT-N01;Lancia una moneta").contains("row 2, column “plays_as”"));
        QVERIFY(entered(card, Field::Abilities, "").card.abilities.isEmpty());
    }

    void searchFindsThem_data()
    {
        QTest::addColumn<QString>("codes");
        const std::initializer_list<std::pair<const char*, const char*>> cases{{"type:drone", "N01 N02"},
                                                                               {"tipo:unità", "N01 N02"},
                                                                               {"tipo:leader,pesante", "N01 É0"},
                                                                               {"sottotipo=fanteria", ""},
                                                                               {"type!=drone", "S03 É0"},
                                                                               {"rarità:rara", "N01 N02"},
                                                                               {"rarity=rara", "N01"},
                                                                               {"illustratore:niccolo", "S03"},
                                                                               {"note:piegato", "N02"},
                                                                               {"extra:citta", "N01"},
                                                                               {"scaffale_2=città", "N01"},
                                                                               {"prezzopagato>1,5", "N01"},
                                                                               {"prezzo_pagato<=1.50", "N02"},
                                                                               {"has:prezzo_pagato", "N01 N02"},
                                                                               {"senza:immagine", "N02 S03 É0"},
                                                                               {"without:types", "S03 É0"},
                                                                               {"has:notes", "N02"},
                                                                               {"does:draw", "N01"},
                                                                               {"fa:pesca,distrugge", "N01 N02"},
                                                                               {"-does:anything", "S03 É0"},
                                                                               {"is:unplayed", "S03"},
                                                                               {"è:non-giocata", "S03"},
                                                                               {"is:played fa:pesca", "N01"},
                                                                               {"attack=x", "S03"},
                                                                               {"code=t-e\u03010", "É0"},
                                                                               {"rarita\u0300=rara", "N01"}};
        for (const auto& [query, codes] : cases)
            QTest::newRow(query) << codes;
    }
    void searchFindsThem()
    {
        const Catalogue catalogue = collection();
        const Result<Query> query = readQuery(QTest::currentDataTag(), catalogue.ownFieldNames());
        VERIFY_OK(query);
        std::vector<const Card*> found = CardIndex(catalogue).find(*query);
        std::ranges::sort(found, {}, &Card::code);
        QTEST(codesOf(found), "codes");
    }

    void cardsSortAndGroupByThem()
    {
        const Catalogue catalogue = collection();
        QCOMPARE(codesOf(CardIndex(catalogue).find(*readQuery("has:extra"), {Field::Extra, false, "Prezzo pagato"})),
                 "N02 N01");
        QCOMPARE(codesOf(CardIndex(catalogue).find(*readQuery("has:rarity"), {Field::Rarity})), "N02 N01");
        QStringList groups;
        for (const CardGroup& group : groupCards(catalogue.cards(), {Field::Types}))
            groups << group.value + QString::number(group.count.cards);
        QCOMPARE(groups, QStringList({"Comunità1", "Drone2", "Fanteria pesante1", "2"}));
        QStringList titles;
        for (const DeckSection& section :
             deckSections({{"T-S03", 1}, {"T-N01", 2}, {"T-N02", 3}}, catalogue, Grouping::Rarity))
            titles << section.title;
        QCOMPARE(titles, QStringList({"Molto rara", "Rara", "Rarity: not given"}));
    }

    void aLooseAccentIsTheSameCodeAndName()
    {
        const Catalogue catalogue = collection();
        QCOMPARE(catalogue.find(u"t-e\u03010"), catalogue.find(u"T-É0"));
        QVERIFY(catalogue.find(u"T-É0") && !catalogue.find(u"T-E0"));
        QCOMPARE(codesOf(catalogue.named(testCard("T-N02").name.it.normalized(QString::NormalizationForm_D))), "N02");
        const auto edits = editCells(catalogue, {catalogue.find(u"T-N01")}, {Field::Code}, {{"T-E\u03010"}});
        QVERIFY(edits.error().message.contains("already has this code"));
    }
};

EVERZONE_TEST(CardFieldsTest)
#include "card_fields_test.moc"
