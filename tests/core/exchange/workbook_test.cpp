#include "core/cards/card_entry.h"
#include "core/exchange/card_export.h"
#include "core/exchange/card_lists/card_import.h"
#include "core/exchange/card_lists/card_json.h"
#include "core/exchange/card_lists/card_list.h"
#include "core/exchange/tables/csv_writer.h"
#include "tests/support/card_lists.h"
#include "tests/support/test.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace everzone;
using namespace everzone::test;

namespace {

QByteArray xlsxWithRow(const QByteArray& cells)
{
    return zipOf(
        {{"xl/workbook.xml", "<workbook xmlns:r='r'><sheets><sheet name='A' r:id='a'/></sheets></workbook>"},
         {"xl/_rels/workbook.xml.rels", "<Relationships><Relationship Id='a' Target='/xl/a.xml'/>"
                                        "<Relationship Id='b' Type='x/styles' Target='s.xml'/></Relationships>"},
         {"xl/s.xml",
          "<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='14'/><xf numFmtId='9'/></cellXfs></styleSheet>"},
         {"xl/a.xml",
          "<x:worksheet xmlns:x='x'><x:sheetData><x:row><x:c t='inlineStr'><x:is><x:t>code</x:t></x:is></x:c>"
          "<x:c t='str'><x:v>attack</x:v></x:c></x:row><x:row r='7'><x:c "
          "t='inlineStr'><x:is><x:r><x:rPr/><x:t>T-</x:t></x:r>"
          "<x:r><x:t>N01</x:t></x:r><x:rPh><x:t>no</x:t></x:rPh></x:is></x:c>" +
              cells + "</x:row></x:sheetData></x:worksheet>"}});
}

QByteArray odsWithRows(const QByteArray& rows)
{
    return zipOf(
        {{"content.xml", "<document><spreadsheet><table name='A'><table-row><table-cell><p>code</p></table-cell>"
                         "<table-cell><p>attack</p></table-cell><table-cell><p>defence</p></table-cell></table-row>" +
                             rows + "</table></spreadsheet></document>"}});
}

/// Cards whose texts are made of what trips up files and spreadsheets.
Catalogue awkwardCards()
{
    const QStringList pieces{"=", "+", "-", "@",   "'",    "\"",    ";",       ",",  "\t", "\n",   " ",    "1",
                             "0", "à", "🚀", "<r>", "</r>", "&amp;", "_x0041_", "%1", "\\", "sep=", "#N/A", "Totale"};
    QRandomGenerator random(7);
    const auto text = [&](everzone::Field field, const QString& ending) {
        QString typed;
        for (auto count = random() % 5; count > 0; --count)
            typed += pieces[random() % pieces.size()];
        return tidyText(typed + ending, field);
    };
    std::vector<Card> cards;
    for (int number = 0; number < 400; ++number) {
        Card& card = cards.emplace_back(*catalogueOfTestCards().cards()[number % catalogueOfTestCards().size()]);
        card.code = text(Field::Code, QString::number(number).rightJustified(4, u'0'));
        card.name = {text(Field::NameIt, {}), text(Field::NameEn, "n")};
        card.text = {text(Field::TextIt, {}), text(Field::TextEn, {})};
        card.flavour.it = text(Field::FlavourIt, {});
        card.set = number % 2 == 0 ? "=Set" : "";
    }
    return Catalogue(std::move(cards));
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

private slots:
    /// Saved by LibreOffice from collection.fods: notes, a hidden sheet, two sheets of cards, merged cells, formulas.
    void readsWhatLibreOfficeSaves_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("XLSX") << "workbooks/collection.xlsx";
        QTest::newRow("ODS") << "workbooks/collection.ods";
    }
    void readsWhatLibreOfficeSaves()
    {
        QFETCH(QString, file);
        const QByteArray bytes = contentsOf(dataPath(file));
        QCOMPARE(importOutcome(bytes),
                 "007,Predone abissale,,unit,slurr,2,2,2,2,sea+space,,,,Due  righe\ndi testo.,,,,3\n"
                 "008,Larva d’ombra,,unit,slurr,1,6,0,1,land,,,,,,,,1\n"
                 "L-1,Baia più fredda,,location,,9,,,,sea,,4,,,,,,0");
        QCOMPARE(planImport(bytes, {}, {.sheet = "luoghi"})->added, 1);
        QVERIFY(planImport(bytes, {}, {.sheet = "Boh"}).error().message.contains("Note, Unità, Luoghi, Vecchio"));
        for (qsizetype length = 4; length < bytes.size(); length += 397)
            QCOMPARE(readWorkbook(bytes.left(length)).error().id, "damaged-workbook");
    }

    void readsCellsAsTheyAreMeant_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("outcome");
        QTest::newRow("binary noise") << xlsxWithRow("<x:c><x:f>0.1*70</x:f><x:v>6.9999999999999991</x:v></x:c>")
                                      << "numan,2,7,2";
        QTest::newRow("date") << xlsxWithRow("<x:c s='1'><x:v>5</x:v></x:c>")
                              << "row 7, column “attack”, value “1900-01-04”";
        QTest::newRow("percentage") << xlsxWithRow("<x:c s='2'><x:v>1</x:v></x:c>") << "value “100%”";
        QTest::newRow("error") << xlsxWithRow("<x:c t='e'><x:v>#DIV/0!</x:v></x:c>")
                               << "“#DIV/0!”: This cell's formula has no result";
        QTest::newRow("formula never run") << xlsxWithRow("<x:c><x:f>1+1</x:f><x:v/></x:c>") << "formula has no result";
        QTest::newRow("lost string") << xlsxWithRow("<x:c t='s'><x:v>9</x:v></x:c>") << "damaged";
        QTest::newRow("far column") << xlsxWithRow("<x:c r='XFD7'><x:v>1</x:v></x:c>") << "at most 500 columns";
        const QByteArray code =
            "<table-cell><annotation><p>note</p></annotation><p>T-<span>N01</span></p></table-cell>";
        const QByteArray emptyRows =
            "<table-row number-rows-repeated='1048000'><table-cell number-columns-repeated='16384'/></table-row>";
        QTest::newRow("repeated cells")
            << odsWithRows("<table-row>" + code +
                           "<table-cell number-columns-repeated='2' value-type='float' value='9'/></table-row>" +
                           emptyRows)
            << "numan,2,9,9";
        QTest::newRow("rounded for show")
            << odsWithRows(emptyRows + "<table-row>" + code +
                           "<table-cell value-type='float' value='2.5'><p>3</p></table-cell></table-row>")
            << "row 1048002, column “attack”, value “2.5”";
        QTest::newRow("repeated rows") << odsWithRows("<table-row number-rows-repeated='2'>" + code + "</table-row>")
                                       << "also in row 2";
        QTest::newRow("endless rows") << odsWithRows("<table-row number-rows-repeated='99999999999'>" + code +
                                                     "</table-row>")
                                      << "at most 500000 rows";
        QTest::newRow("document type") << zipOf({{"content.xml", "<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"}})
                                       << "damaged";
        QTest::newRow("another zip") << zipOf({{"a.txt", "a"}}) << "not a card list";
    }
    void readsCellsAsTheyAreMeant()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, outcome);
        QVERIFY2(importOutcome(bytes).contains(outcome), qPrintable(importOutcome(bytes)));
    }

    void exportsReadBackToTheSameCards_data()
    {
        QTest::addColumn<QString>("name");
        for (const char* name : {"cards.csv", "cards.tsv", "cards.XLSX", "cards.json"})
            QTest::newRow(name) << name;
    }
    void exportsReadBackToTheSameCards()
    {
        QFETCH(QString, name);
        const QTemporaryDir folder;
        const Catalogue catalogue = awkwardCards();
        VERIFY_OK(exportCards(folder.filePath(name), catalogue.cards(), catalogue));
        const auto cards = readCardList(contentsOf(folder.filePath(name)), name);
        VERIFY_OK(cards);
        QCOMPARE(int(cards->size()), catalogue.size());
        for (int at = 0; at < catalogue.size(); ++at)
            QCOMPARE(cardToJson((*cards)[at]), cardToJson(*catalogue.cards()[at]));

        VERIFY_OK(exportCards(folder.filePath(name), {}, catalogue));
        QCOMPARE(importOutcome(contentsOf(folder.filePath(name))), "");
    }

    void csvHoldsNoFormulaAndSuitsAnItalianExcel()
    {
        QCOMPARE(csvBytes({{"=1+1", "+2", "-a", "@b", "-3", "'=c", "d;e", "è"}}),
                 "\xEF\xBB\xBF'=1+1;'+2;'-a;'@b;-3;''=c;\"d;e\";è\r\n");
    }

    void cardObjectsAreChecked()
    {
        QJsonObject object = cardToJson(*catalogueOfTestCards().find(u"T-S03"));
        QCOMPARE(*cardFromJson(object), *catalogueOfTestCards().find(u"T-S03"));
        QVERIFY(object["turns"].isNull());
        object["attack"] = 100;
        QCOMPARE(cardFromJson(object).error().place, "attack “100”");
        QVERIFY(!cardFromJson(3));
    }
};

EVERZONE_TEST(WorkbookTest)
#include "workbook_test.moc"
