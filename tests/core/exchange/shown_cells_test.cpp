#include "core/base/input_limits.h"
#include "core/exchange/card_lists/card_import.h"
#include "core/exchange/tables/number_format.h"
#include "tests/support/card_lists.h"
#include "tests/support/test.h"

using namespace everzone;
using namespace everzone::test;

namespace {

/// Rows of texts with ";" between them. "#1 7" is the number 7 in style 1.
QByteArray sheetOf(const QString& rows, const QStringList& merges = {})
{
    QString xml = "<worksheet><sheetData>";
    for (const QString& row : rows.split(u'\n')) {
        xml += "<row>";
        for (const QString& cell : row.split(u';'))
            xml += cell.startsWith(u'#') ? QString("<c s='%1'><v>%2</v></c>").arg(cell[1]).arg(cell.mid(3))
                                         : QString("<c t='inlineStr'><is><t>%1</t></is></c>").arg(cell);
        xml += "</row>";
    }
    xml += "</sheetData>";
    for (const QString& range : merges)
        xml += "<mergeCell ref='" + range + "'/>";
    return (xml + "</worksheet>").toUtf8();
}

QByteArray xlsxOf(const QByteArray& sheet, const QByteArray& otherSheet = "<worksheet/>", const QString& slash = "/")
{
    return zipOf({{"xl" + slash + "workbook.xml",
                   "<workbook><sheet name='Other' id='b'/><sheet name='Cards' id='a'/></workbook>"},
                  {"xl" + slash + "_rels" + slash + "workbook.xml.rels",
                   "<r><r Id='a' Target='a.xml'/><r Id='b' Target='b.xml'/><r Type='x/styles' Target='s.xml'/></r>"},
                  {"xl" + slash + "s.xml",
                   "<s><numFmt numFmtId='170' formatCode='\"T-N\"00'/><numFmt numFmtId='171' "
                   "formatCode='0\" pz\"'/><cellXfs><xf/><xf numFmtId='170'/><xf numFmtId='171'/></cellXfs></s>"},
                  {"xl" + slash + "a.xml", sheet},
                  {"xl" + slash + "b.xml", otherSheet}});
}

QByteArray odsOf(const QStringList& headings, const QByteArray& cells, const QByteArray& otherTable = {})
{
    return zipOf({{"content.xml", "<d><spreadsheet>" + otherTable + "<table name='A'><table-row><table-cell><p>" +
                                      headings.join("</p></table-cell><table-cell><p>").toUtf8() +
                                      "</p></table-cell></table-row><table-row>" + cells +
                                      "</table-row></table></spreadsheet></d>"}});
}

QString trooper(const QString& values, int owned)
{
    return QString("T-N01,Fante orbitale,Orbital Trooper,unit,numan,2,%1,,,Test,,,,,%2").arg(values).arg(owned);
}

} // namespace

class ShownCellsTest : public QObject {
    Q_OBJECT

private slots:
    void aNumberIsShownInItsFormat_data()
    {
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QString>("shown");
        const std::initializer_list<std::array<const char*, 3>> cases{
            {"000", "7", "007"},
            {"00", "1234", "1234"},
            {"0", "0", "0"},
            {R"("EZ-"0)", "9", "EZ-9"},
            {R"(\E\Z\-000)", "13", "EZ-013"},
            {R"(000"/120")", "10", "010/120"},
            {"[$-410]000", "11", "011"},
            {R"("N"\ 000;@)", "12", "N 012"},
            {"00-000", "3012", "03-012"},
            {R"("Ed. "General)", "4", "Ed. 4"},
            {R"([<100]"A"00;"B"0)", "120", "B120"},
            {R"(#,##0.00\ [$€-410];[Red]\-#,##0.00)", "1.5", "1.50 €"},
            {"0.0#", "-0.5", "-0.5"},
            {"+0;(0);-", "-3", "(3)"},
            {";;;", "3", "3"},
            {"0.00E+00", "1200", "1200"},
            {R"(dd\-mmm)", "46359", "2026-12-03"},
            {"h:mm", "0.5", "12:00:00"},
            {"0%", "0.25", "25%"}};
        for (const auto& [format, stored, shown] : cases)
            QTest::newRow(format) << stored << shown;
    }
    void aNumberIsShownInItsFormat()
    {
        QFETCH(QString, stored);
        QTEST(NumberFormat(200, QTest::currentDataTag()).showNumber(stored), "shown");
    }

    void aTextIsShownInItsFormat()
    {
        QCOMPARE(NumberFormat(200, R"("EZ-"@)").showText("N01"), "EZ-N01");
        QCOMPARE(NumberFormat(200, R"("EZ-"000)").showText("N01"), "N01");
    }

    void aWorkbookIsReadAsItIsShown_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("outcome");
        const QByteArray plain = sheetOf("code;owned\nT-N01;3");
        const QString three = trooper("3,2,1,land+space", 3);
        QTest::newRow("formats") << xlsxOf(sheetOf("code;owned\n#1 1;#2 3")) << three;
        QTest::newRow("backslashes") << xlsxOf(plain, "<worksheet/>", "\\") << three;
        QTest::newRow("long note elsewhere") << xlsxOf(plain, sheetOf(QString(limits::cellLength + 1, u'a'))) << three;
        QTest::newRow("wide sheet elsewhere") << xlsxOf(plain, sheetOf(QString("a;").repeated(600))) << three;
        QTest::newRow("damaged sheet elsewhere") << xlsxOf(plain, "<worksheet><row>") << three;
        QTest::newRow("long note among the cards")
            << xlsxOf(sheetOf(QString(limits::cellLength + 1, u'a') + "\ncode;owned\nT-N01;3"), sheetOf("a"))
            << "sheet “Cards”, row 1: A cell can have at most 10000 characters.";
        QTest::newRow("value merged across")
            << xlsxOf(sheetOf("code;attack;defence\nT-N01;5", {"B2:C2"})) << trooper("5,5,1,land+space", 12);
        QTest::newRow("heading merged across")
            << xlsxOf(sheetOf("code;terrain;\nT-N01;land;sea", {"B1:C1"})) << trooper("3,2,1,land+sea", 12);
        QTest::newRow("copies merged down count once")
            << xlsxOf(sheetOf("code;owned;notes\nT-N01;3;a\n;;b", {"A2:A3", "B2:B3"})) << QString(three + ",,,,a, b");
        QTest::newRow("title merged across")
            << xlsxOf(sheetOf("name;attack;owned\nSecond wave\nOrbital Trooper;3;3", {"A2:C2"})) << three;

        const QByteArray code = "<table-cell><p>T-N01</p></table-cell>";
        const QByteArray copies = "<table-cell value-type='float' value='3'><p>3 pz</p></table-cell>";
        QTest::newRow("ODS formats") << odsOf({"code", "owned"},
                                              "<table-cell value-type='float' value='1'><p>T-N01</p></table-cell>" +
                                                  copies)
                                     << three;
        QTest::newRow("ODS comment inside a name")
            << odsOf({"name", "owned"},
                     "<table-cell><p>Orbital <annotation><p>check</p></annotation>Trooper</p></table-cell>" + copies)
            << three;
        QTest::newRow("ODS tick merged across")
            << odsOf({"code", "land", "sea", "space"},
                     code + "<table-cell number-columns-spanned='2'><p>x</p></table-cell><covered-table-cell/>")
            << trooper("3,2,1,land+sea", 12);
        QTest::newRow("ODS wide sheet elsewhere")
            << odsOf({"code", "owned"}, code + copies,
                     "<table><table-row><table-cell "
                     "number-columns-repeated='900'><p>a</p></table-cell></table-row></table>")
            << three;
    }
    void aWorkbookIsReadAsItIsShown()
    {
        QFETCH(QByteArray, bytes);
        QTEST(importOutcome(bytes), "outcome");
    }
};

EVERZONE_TEST(ShownCellsTest)
#include "shown_cells_test.moc"
