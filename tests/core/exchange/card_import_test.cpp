#include "core/base/input_limits.h"
#include "core/exchange/card_lists/card_import.h"
#include "tests/support/card_lists.h"
#include "tests/support/test.h"

#include <QStringEncoder>

using namespace everzone;
using namespace everzone::test;

namespace {

const QString headings = "Nome;Tipo;Razza;Risorse;Attacco;Difesa;Gittata;Terreno;Copie\n";
const QString row = "Città viva;Unità;Numan;2;3;4;1;Terra + Mare;5\n";
const QString card = "CIT-YSK9P3,Città viva,,unit,numan,2,3,4,1,land+sea,,,,,,,,5";

void addList(const char* name, const QString& list, const QString& outcome)
{
    QTest::newRow(name) << list.toUtf8() << outcome;
}

} // namespace

class CardImportTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheSameCardHoweverItIsSaved_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("outcome");
        const QString clean = headings + row;
        addList("semicolons", clean, card);
        for (const char* separator : {",", "\t", "|", " ; "})
            addList(qPrintable("separator " + QString(separator).replace('\t', "tab")),
                    QString(clean).replace(";", separator), card);
        addList("old Mac line ends", QString(clean).replace('\n', '\r'), card);
        addList("decomposed accents", clean.normalized(QString::NormalizationForm_D), card);
        addList("titles", "Le mie carte, 2026\nNome;Mario\n\n" + clean, card);
        addList("empty first column", ";" + headings + ";" + row, card);
        addList("totals", clean + "Totale;;;2;3;4;1;;5\n", card);
        addList("bare sum", clean + ";;;;;;;;5\n", card);
        addList("repeated headings", clean + headings + headings, card);
        addList("group titles", headings + "NUMAN\nUnità Base;;;;\n# da controllare\n" + row, card);
        addList("prepared rows", clean + ";;;;;;;;0\n;;;;;;;;0\n", card);
        addList("numbers", headings + "Città viva;unita';NUMAN;2,00;+3;0,4E+01; 1E+00 ;T/M;5x\n", card);
        addList("decimal point", headings + "Città viva;Unità;Numan;2;3;4.0;1;T/M;5\n", card);
        addList("a column that counts the rows", ";" + headings + "0;" + row, card);
        addList("short headings",
                "N.;Nome carta;Tipologia;Fazione;Costo;ATT;DIF;GIT;Luogo;Q.tà;Costo (€)\n1;" + row.trimmed() + ";0,50",
                card + ",,,,,,0,50,1");
        addList("long headings",
                "Nome (IT);Tipo di carta;Razza / Race;Costo in risorse;Punti attacco;Difesa (DIF);Range;Terreni;N° "
                "copie\n" +
                    row,
                card);
        addList("two terrain columns",
                "Nome;Tipo;Razza;Ris;Att;Dif;Git;Terreno 1;Terreno 2;Copie\nCittà viva;U;Numan;2;3;4;1;Terra;Mare;5",
                card);
        addList("headings in two rows",
                "Nome;Tipo;Razza;Ris;Att;Dif;Git;Terreno;;;Copie\n;;;;;;;Terra;Mare;Spazio;\nCittà "
                "viva;U;Numan;2;3;4;1;✓;VERO;no;5",
                card);
        addList("JSON as typed",
                "{\"cards\": [{\"nome\": \"Città viva\", \"tipo\": \"unit\", \"race\": \"numan\", \"resources\": 2.0, "
                "\"attack\": \"3\", "
                "\"defense\": 4, \"range\": 1, \"terrain\": [\"sea\", \"land\"], \"turns\": null, \"owned\": 5}]}",
                card);
        QTest::newRow("Windows-1252") << clean.toLatin1() << card;
        QTest::newRow("UTF-16") << QByteArray(
                                       QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(clean))
                                << card;
    }
    void readsTheSameCardHoweverItIsSaved()
    {
        QFETCH(QByteArray, list);
        QTEST(importOutcome(list), "outcome");
    }

    void changesOnlyWhatTheListSays_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("outcome");
        const QString trooper = "T-N01,Fante orbitale,Orbital Trooper,unit,numan,2,%1,2,1,%2,,,Test,,,,,%3";
        addList("English name under Nome", "Nome,Copie\nORBITAL TROOPER,1", trooper.arg("3", "land+space", "1"));
        addList("code in another case", "code,owned\nt-n01,1", trooper.arg("3", "land+space", "1"));
        addList("blank needed value", "code,name_it,attack,defence\nT-N01,,7,", trooper.arg("7", "land+space", "12"));
        addList("one tick column", "code,mare\nT-N01,x", trooper.arg("3", "land+sea+space", "12"));
        addList("set in another case", "code,set\nT-N01,TEST", "");
        addList("blank support values", "code,attack,terrain,applies,race\nT-S03,,,,", "");
        addList("support described whole", "code,kind,defence,terrain,applies,race\nT-S03,support,,,,",
                "T-S03,Nube di spore,Spore Cloud,support,,2,0,0,-1,land+sea+space,army,,Test,,,,,6");
        addList("another kind", "code,kind,turns\nT-N02,location,3",
                "T-N02,Unità d'élite,Elite Squad,location,,3,,,,land,,3,Test,,,,,10");
        addList("JSON leaves out keys", "[{\"code\": \"T-N01\", \"owned\": 1}, {\"code\": \"T-N02\", \"attack\": 4}]",
                trooper.arg("3", "land+space", "1"));
        addList("JSON with plain and translated names",
                "[{\"name\": \"Orbital Trooper\", \"owned\": 1}, {\"name\": {\"en\": \"Elite Squad\"}}]",
                trooper.arg("3", "land+space", "1"));
        addList("where the card is kept", "Name;Terrain;Location\nOrbital Trooper;sea;Binder 2",
                trooper.arg("3", "sea", "12") + ",,,,,,Binder 2");
        addList("base named by its kind", "Nome;Tipo;Risorse;Turni;Attacco;Set\nRiva;Mare Base;8;3;0;Test",
                madeUpCode("Riva") + ",Riva,,base-location,,8,,,,sea,,3,Test,,,,,0");
        addList("codes skip those of the list",
                "Codice;Name;Tipo;Risorse\n;A;Supporto;1\n" + madeUpCode("A") + ";B;Supporto;1",
                "AXX-FWWYSP,,A,support,,1,0,0,0,land+sea+space,army,,,,,,,0\n" + madeUpCode("A") +
                    ",,B,support,,1,0,0,0,land+sea+space,army,,,,,,,0");
        addList("a second table", headings + row + "\nNome;Tipo;Turni;Risorse;Terreno\nRiva;Luogo;3;8;Mare",
                card + u'\n' + madeUpCode("Riva") + ",Riva,,location,,8,,,,sea,,3,,,,,,0");
        addList("a card called Totale", headings + QString(row).replace("Città viva", "Totale"),
                QString(card).replace("CIT-YSK9P3,Città viva", madeUpCode("Totale") + ",Totale"));
    }
    void changesOnlyWhatTheListSays() { readsTheSameCardHoweverItIsSaved(); }

    void namesThePlaceOfEachFault_data()
    {
        QTest::addColumn<QByteArray>("list");
        QTest::addColumn<QString>("outcome");
        addList("beyond the bounds", headings + "A;unit;numan;100;1;1;1;land", "row 2, column “Risorse”, value “100”");
        addList("negative on a unit", headings + "A;unit;numan;1;-1;1;1;land", "row 2, column “Attacco”, value “-1”");
        addList("missing value", headings + "A;unit;numan;1;1;;1;land", "row 2, column “Difesa”, empty");
        addList("missing column", "Nome;Tipo;Risorse;Terreno\nA;luogo;1;mare", "row 2, missing column “Turns”");
        addList("one or a thousand", "code;owned\nT-N01;1.000", "value “1.000”");
        addList("two terrains for a location", "code;terrain\nT-L01;land+sea", "exactly one terrain");
        addList("attack of a location", "code;attack\nT-L01;3", "has no such value");
        addList("unknown card", "Nome;Copie\nFante orbital;3", "value “Fante orbital”: There is no such card");
        addList("unknown card that is no total", "Nome;Copie\nGuerra totale;3", "There is no such card");
        addList("JSON after a comment", "// mine\n[{\"code\": \"A\"}]", "not valid JSON");
        addList("bad card called Totale", headings + "Totale;unit;elf;1;1;1;1;land", "value “elf”");
        addList("one name twice", headings + row + row.toUpper(),
                "row 3, column “Nome”, value “CITTÀ VIVA”: The same card is also in row 2");
        addList("name and code of one card", "code;nome;owned\nT-N01;;1\n;Fante orbitale;2", "also in row 2");
        addList("columns that disagree", "code;attack;ATK\nT-N01;1;2", "Another column gives “1”");
        addList("unquoted decimal comma", "code,attack\nT-N01,2,5", "more cells than there are headings");
        addList("line after a long cell", "code,text,attack\nT-N01,\"a\r\nb\",1\nT-N02,,y", "row 4, column “attack”");
        addList("bad tick", "code;terra\nT-N01;forse", "column “terra”, value “forse”");
        addList("control character", "code;nome\nT-N01;a\x1b[0m", "can't be printed");
        addList("no headings", row, "No row of headings");
        addList("empty", "\n\n", "empty");
        addList("JSON card", "[{\"code\": \"T-N01\"}, {\"code\": \"T-N02\", \"attack\": 2.5}]",
                "card 2, column “attack”, value “2.5”");
        addList("long cell", "code;text\nT-N01;" + QString(limits::cellLength + 1, u'a'),
                "row 2: A cell can have at most");
        addList("wide row", "code;text\nT-N01" + QString(limits::cardListColumns + 9, u';') + u'a',
                "at most 500 columns");
        QTest::newRow("old workbook") << QByteArray("\xD0\xCF\x11\xE0\xA1\xB1") << "XLS";
    }
    void namesThePlaceOfEachFault()
    {
        QFETCH(QByteArray, list);
        QFETCH(QString, outcome);
        QVERIFY2(importOutcome(list).contains(outcome), qPrintable(importOutcome(list)));
    }

    void listsAllFaultsAndKeepsTheGoodRows()
    {
        const auto plan =
            planImport(QString("Prezzo;" + headings + ";A;unit;elf;y;1;1;1;land\n2;" + row + ";B;boh").toUtf8(),
                       Catalogue(), {.setForNewCards = "Prima onda"});
        VERIFY_OK(plan);
        QCOMPARE(plan->badRows, 2);
        QCOMPARE(plan->faults.size(), 3);
        QCOMPARE(plan->notices, QStringList{"Kept as fields of your own: “Prezzo”."});
        QCOMPARE(plan->edits.size(), 1);
        QCOMPARE(plan->edits[0].after->code, madeUpCode("Città viva"));
        QCOMPARE(plan->edits[0].after->set, "Prima onda");
    }

    void tellsNamesakesApartByTheirSet()
    {
        Card twin = *catalogueOfTestCards().find(u"T-N01");
        twin.code = "Z-1";
        twin.set = "Other";
        const Catalogue catalogue = catalogueOfTestCards().edited({{std::nullopt, twin}}, {});
        QVERIFY(
            planImport("Nome;Copie\nFante orbitale;1", catalogue)->faults.value(0).message.contains("T-N01 and Z-1"));
        QCOMPARE(planImport("Nome;Set;Copie\nFante orbitale;other;1", catalogue)->edits.at(0).after->code, "Z-1");
    }
};

EVERZONE_TEST(CardImportTest)
#include "card_import_test.moc"
