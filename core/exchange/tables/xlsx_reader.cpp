#include "core/exchange/tables/xlsx_reader.h"

#include "core/base/input_limits.h"
#include "core/exchange/tables/number_format.h"
#include "core/exchange/tables/spreadsheet_cells.h"

#include <QDir>
#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>

namespace everzone {
namespace {

constexpr int lastXlsxRow = 1 << 30;

/// The format writes a character that XML can't hold as "_x000D_".
QString unescaped(const QString& text)
{
    if (!text.contains(u"_x"))
        return text;
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(text)) {
        plain += text.sliced(done, match.capturedStart() - done) + QChar(match.captured(1).toUShort(nullptr, 16));
        done = match.capturedEnd();
    }
    return plain + text.sliced(done);
}

/// A shared or inline string, whose runs may each have a style of their own.
QString readString(QXmlStreamReader& xml)
{
    QString text;
    for (int depth = 1; depth > 0 && !xml.atEnd();) {
        if (xml.readNext() == QXmlStreamReader::EndElement)
            --depth;
        else if (xml.isStartElement() && xml.name() == u"t")
            text += xml.readElementText();
        else if (xml.isStartElement() && xml.name() == u"r")
            ++depth;
        else if (xml.isStartElement())
            xml.skipCurrentElement();
    }
    return unescaped(text);
}

/// The column, from 0, and the row of a reference such as "B7"; the column is -1 if there is none.
std::pair<int, int> placeOf(QStringView reference)
{
    int column = 0;
    for (; !reference.isEmpty() && reference.front().isLetter(); reference = reference.sliced(1))
        column =
            std::clamp(column * 26 + reference.front().toUpper().unicode() - u'A' + 1, 0, limits::cardListColumns + 1);
    return {column - 1, reference.toInt()};
}

class XlsxReader {
public:
    explicit XlsxReader(ZipArchive& archive) : m_archive(archive) {}

    Result<Workbook> read()
    {
        QString workbookPath = "xl/workbook.xml";
        if (!m_archive.holds(workbookPath)) {
            RETURN_IF_ERROR(readRelationships(""));
            workbookPath = m_pathsByType.value("officeDocument");
        }
        RETURN_IF_ERROR(readRelationships(workbookPath));
        RETURN_IF_ERROR(readSharedStrings(m_pathsByType.value("sharedStrings", "xl/sharedStrings.xml")));
        RETURN_IF_ERROR(readStyles(m_pathsByType.value("styles")));
        RETURN_IF_ERROR(m_archive.readElements(workbookPath, [&](QXmlStreamReader& xml) -> Status {
            if (xml.name() == u"workbookPr")
                m_isFrom1904 = QStringList{"1", "true"}.contains(attributeOf(xml, u"date1904"));
            if (xml.name() != u"sheet")
                return {};
            m_workbook.sheets.push_back(
                {attributeOf(xml, u"name"), attributeOf(xml, u"state").contains(u"hidden", Qt::CaseInsensitive)});
            Status status = readSheet(m_pathsById.value(attributeOf(xml, u"id")));
            if (status || status.error().id == u"cancelled" || status.error().id == tooManyRows().id)
                return status;
            m_workbook.sheets.back().fault = status.error();
            return {};
        }));
        return readableWorkbook(std::move(m_workbook));
    }

private:
    Status readRelationships(const QString& part)
    {
        const QString folder = part.left(part.lastIndexOf(u'/') + 1);
        return m_archive.readElements(
            folder + "_rels/" + part.sliced(folder.size()) + ".rels", [&](QXmlStreamReader& xml) {
                const QString target = attributeOf(xml, u"Target").replace(u'\\', u'/');
                const QString path = target.startsWith(u'/') ? target.sliced(1) : QDir::cleanPath(folder + target);
                m_pathsById.insert(attributeOf(xml, u"Id"), path);
                m_pathsByType.insert(attributeOf(xml, u"Type").section(u'/', -1), path);
                return Status();
            });
    }

    Status readSharedStrings(const QString& path)
    {
        if (!m_archive.holds(path))
            return {};
        return m_archive.readElements(path, [&](QXmlStreamReader& xml) {
            if (xml.name() == u"si")
                m_strings << readString(xml);
            return m_strings.size() > Workbook::mostCells ? Status(ZipArchive::damaged()) : Status();
        });
    }

    Status readStyles(const QString& path)
    {
        if (!m_archive.holds(path))
            return {};
        QHash<int, QString> codes;
        return m_archive.readElements(path, [&](QXmlStreamReader& xml) {
            constexpr int mostStyles = 1 << 16;
            if (xml.name() == u"numFmt")
                codes.insert(attributeOf(xml, u"numFmtId").toInt(), attributeOf(xml, u"formatCode"));
            for (const bool isList = xml.name() == u"cellXfs"; isList && xml.readNextStartElement();
                 xml.skipCurrentElement()) {
                const int id = attributeOf(xml, u"numFmtId").toInt();
                if (m_styles.size() < mostStyles)
                    m_styles << NumberFormat(id, codes.value(id));
            }
            return Status();
        });
    }

    Status readSheet(const QString& path)
    {
        int number = 0;
        return m_archive.readElements(path, [&](QXmlStreamReader& xml) -> Status {
            if (xml.name() == u"mergeCell") {
                const QString range = attributeOf(xml, u"ref");
                const auto [column, firstRow] = placeOf(range.section(u':', 0, 0));
                const auto [lastColumn, lastRow] = placeOf(range.section(u':', 1));
                spreadMergedCell(m_workbook.sheets.back(), column, firstRow, lastRow, lastColumn);
            }
            if (xml.name() != u"row")
                return {};
            number = std::min(std::max(number + 1, attributeOf(xml, u"r").toInt()), lastXlsxRow);
            SheetRow row{number};
            for (int column = -1; xml.readNextStartElement();) {
                const int stated = placeOf(attributeOf(xml, u"r")).first;
                column = stated >= 0 ? stated : column + 1;
                RETURN_IF_ERROR(readCell(xml, column, row));
            }
            return m_workbook.addRow(std::move(row));
        });
    }

    Status readCell(QXmlStreamReader& xml, int column, SheetRow& row) const
    {
        const QString type = attributeOf(xml, u"t");
        const NumberFormat format = m_styles.value(attributeOf(xml, u"s").toInt());
        QString text;
        bool hasFormula = false;
        while (xml.readNextStartElement()) {
            hasFormula = hasFormula || xml.name() == u"f";
            if (xml.name() == u"v")
                text = unescaped(xml.readElementText());
            else if (xml.name() == u"is")
                text = readString(xml);
            else
                xml.skipCurrentElement();
        }
        if (type == u"e" || (hasFormula && text.isEmpty() && type != u"str")) {
            row.brokenCells << column;
            text = text.isEmpty() ? "=?" : text;
        } else if (text.isEmpty()) {
            return {};
        } else if (type == u"s") {
            bool isIndex = false;
            const uint index = text.toUInt(&isIndex);
            if (!isIndex || index >= m_strings.size())
                return ZipArchive::damaged();
            text = format.showText(m_strings[index]);
        } else if (type == u"b") {
            text = text == u"0" || text == u"false" ? "FALSE" : "TRUE";
        } else if (type.isEmpty() || type == u"n") {
            const QString number = numberText(text);
            text = format.showNumber(text, m_isFrom1904);
            if (text != number && format.showsQuantity())
                row.storedNumbers.insert(column, number);
        } else {
            text = format.showText(text);
        }
        if (!text.isEmpty())
            row.setCell(column, std::move(text));
        return {};
    }

    ZipArchive& m_archive;
    Workbook m_workbook{Workbook::Origin::Spreadsheet};
    QHash<QString, QString> m_pathsById;
    QHash<QString, QString> m_pathsByType;
    QStringList m_strings;
    QList<NumberFormat> m_styles;
    bool m_isFrom1904 = false;
};

} // namespace

Result<Workbook> readXlsx(ZipArchive& archive)
{
    return XlsxReader(archive).read();
}

} // namespace everzone
