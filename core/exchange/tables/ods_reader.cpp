#include "core/exchange/tables/ods_reader.h"

#include "core/base/input_limits.h"
#include "core/exchange/tables/spreadsheet_cells.h"

#include <QSet>
#include <QXmlStreamReader>

#include <algorithm>

namespace everzone {
namespace {

constexpr int lastOdsRow = 1 << 29;

int countIn(const QXmlStreamReader& xml, QStringView attribute, int most)
{
    return int(std::clamp<qint64>(attributeOf(xml, attribute).toLongLong(), 1, most));
}

void appendParagraph(QXmlStreamReader& xml, QString& text)
{
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        QString piece;
        if (xml.isCharacters())
            piece = xml.text().toString();
        else if (xml.isEndElement())
            --depth;
        else if (!xml.isStartElement())
            continue;
        else if (xml.name() == u"annotation" || xml.name() == u"note" || xml.name() == u"frame")
            xml.skipCurrentElement();
        else if (++depth; xml.name() == u"s")
            piece = QString(countIn(xml, u"c", limits::cellLength), u' ');
        else if (xml.name() == u"tab" || xml.name() == u"line-break")
            piece = xml.name() == u"tab" ? "\t" : "\n";
        if (text.size() <= limits::cellLength)
            text += piece;
    }
}

struct Cell {
    QString text;
    bool isBroken = false;
    QString storedNumber; ///< If it is shown otherwise.
};

Cell readCell(QXmlStreamReader& xml)
{
    const QString type = attributeOf(xml, u"value-type");
    const bool isError = xml.attributes().value("calcext:value-type") == u"error";
    const bool lacksResult = type.isEmpty() && !attributeOf(xml, u"formula").isEmpty();
    const bool isNumber = type == u"float" || type == u"currency";
    const QString stored = attributeOf(xml, isNumber ? QString("value") : QString(type + "-value"));
    QString shown;
    int paragraphs = 0;
    while (xml.readNextStartElement()) {
        // Comments and drawings hold paragraphs too.
        if (xml.name() != u"p") {
            xml.skipCurrentElement();
            continue;
        }
        if (paragraphs++ > 0)
            shown += u'\n';
        appendParagraph(xml, shown);
    }
    if (isError || (lacksResult && paragraphs == 0))
        return {shown.isEmpty() ? "=?" : shown, true};
    if (type == u"boolean")
        return {stored.toUpper()};
    if (!isNumber)
        return {shown.isEmpty() ? stored : shown};
    const QString number = numberText(stored);
    // A column that is too narrow shows ###.
    if (shown == number || shown.trimmed().count(u'#') == shown.trimmed().size())
        return {number};
    return {shown.trimmed(), false, number};
}

class OdsReader {
public:
    Result<Workbook> read(ZipArchive& archive)
    {
        QString style;
        QSet<QString> hidingStyles;
        bool isSpreadsheet = false;
        RETURN_IF_ERROR(archive.readElements("content.xml", [&](QXmlStreamReader& xml) -> Status {
            if (xml.name() == u"spreadsheet") {
                isSpreadsheet = true;
            } else if (xml.name() == u"style") {
                style = attributeOf(xml, u"name");
            } else if (xml.name() == u"table-properties" && attributeOf(xml, u"display") == u"false") {
                hidingStyles.insert(style);
            } else if (xml.name() == u"shapes" || xml.name() == u"dde-links") {
                xml.skipCurrentElement();
            } else if (xml.name() == u"table" && isSpreadsheet) {
                finishSheet();
                m_workbook.sheets.push_back(
                    {attributeOf(xml, u"name"), hidingStyles.contains(attributeOf(xml, u"style-name"))});
            } else if (xml.name() == u"table-row" && !m_workbook.sheets.empty()) {
                return readRow(xml);
            }
            return {};
        }));
        finishSheet();
        return readableWorkbook(std::move(m_workbook));
    }

private:
    struct Merge {
        int column;
        int firstRow;
        int lastRow;
        int lastColumn;
    };

    void finishSheet()
    {
        for (const auto& [column, firstRow, lastRow, lastColumn] : m_merges)
            spreadMergedCell(m_workbook.sheets.back(), column, firstRow, lastRow, lastColumn);
        m_merges.clear();
        m_nextRow = 1;
    }

    Status readRow(QXmlStreamReader& xml)
    {
        const int repeats = countIn(xml, u"number-rows-repeated", lastOdsRow);
        SheetRow row{m_nextRow};
        for (int column = 0; xml.readNextStartElement();) {
            const int end = std::min(column + countIn(xml, u"number-columns-repeated", limits::cardListColumns + 1),
                                     limits::cardListColumns + 1);
            const int spannedRows = countIn(xml, u"number-rows-spanned", lastOdsRow);
            const int lastColumn = column + countIn(xml, u"number-columns-spanned", limits::cardListColumns) - 1;
            const bool isCovered = xml.name() != u"table-cell";
            const Cell cell = readCell(xml);
            const bool isFilled = !isCovered && !cell.text.isEmpty();
            if (isFilled && spannedRows > 1)
                m_merges.push_back({column, row.number, row.number + spannedRows - 1, lastColumn});
            if (isFilled && lastColumn > column)
                row.mergedAcross.insert(column, lastColumn);
            for (; isFilled && column < end; ++column) {
                row.setCell(column, cell.text);
                if (!cell.storedNumber.isEmpty())
                    row.storedNumbers.insert(column, cell.storedNumber);
                if (cell.isBroken)
                    row.brokenCells << column;
            }
            column = std::min(end, limits::cardListColumns);
        }
        m_nextRow = std::min(m_nextRow + repeats, lastOdsRow);
        for (int copy = 0; copy < repeats && !row.isEmpty(); ++copy, ++row.number)
            RETURN_IF_ERROR(m_workbook.addRow(row));
        return {};
    }

    Workbook m_workbook{Workbook::Origin::Spreadsheet};
    std::vector<Merge> m_merges;
    int m_nextRow = 1;
};

} // namespace

Result<Workbook> readOds(ZipArchive& archive)
{
    return OdsReader().read(archive);
}

} // namespace everzone
