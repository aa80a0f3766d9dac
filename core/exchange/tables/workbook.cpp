#include "core/exchange/tables/workbook.h"

#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/base/json.h"
#include "core/base/text_decoding.h"
#include "core/exchange/card_lists/card_json.h"
#include "core/exchange/tables/csv_reader.h"
#include "core/exchange/tables/ods_reader.h"
#include "core/exchange/tables/xlsx_reader.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

#include <algorithm>

namespace everzone {
namespace {

struct WorkbookReading {
    Q_DECLARE_TR_FUNCTIONS(WorkbookReading)
};

/// An array of cards, an object that holds one as "cards", or a lone card.
QJsonArray cardsIn(const QJsonValue& document)
{
    for (const QStringView key : {u"cards", u"carte"}) {
        if (document[key].isArray())
            return document[key].toArray();
    }
    return document.isArray() ? document.toArray() : QJsonArray{document};
}

Result<Workbook> readJsonList(const QByteArray& bytes, const Progress* progress)
{
    const Result<QJsonValue> document = parseJson(bytes);
    RETURN_IF_ERROR(document);
    Workbook workbook{.origin = Workbook::Origin::Json, .sheets = {{.rows = {SheetRow()}}}};
    QHash<QString, qsizetype> columns;
    int number = 0;
    for (const auto& card : cardsIn(*document)) {
        RETURN_IF_ERROR(checkNotCancelled(progress));
        SheetRow row{++number};
        if (!card.isObject())
            return cardFromJson(card).error().within(fill(WorkbookReading::tr("card %1"), number));
        for (const auto& [key, cell] : cellsOfJson(card.toObject())) {
            if (!columns.contains(key)) {
                columns.insert(key, columns.size());
                workbook.sheets.front().rows.front().setCell(columns.size() - 1, key);
            }
            row.setCell(columns.value(key), cell.isNull() ? QString("") : cell);
        }
        RETURN_IF_ERROR(workbook.addRow(std::move(row)));
    }
    return workbook;
}

} // namespace

bool SheetRow::isEmpty() const
{
    return std::ranges::all_of(cells, [](QStringView cell) { return cell.trimmed().isEmpty(); });
}

void SheetRow::setCell(qsizetype column, QString text)
{
    column = std::min<qsizetype>(column, limits::cardListColumns);
    if (column >= cells.size())
        cells.resize(column + 1);
    cells[column] = std::move(text);
}

namespace {

Result<Workbook> readAnyFormat(const QByteArray& bytes, Progress* progress)
{
    const Error otherFormat{"unknown-format", WorkbookReading::tr("This is not a card list that can be read. Save it "
                                                                  "as XLSX, ODS or CSV, with no password.")};
    if (bytes.size() > limits::cardListBytes)
        return Error{"file-too-large", fill(WorkbookReading::tr("A card list can have at most %1 MB."),
                                            limits::cardListBytes / limits::mebibyte)};
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        return Error{"old-workbook", WorkbookReading::tr("This is an old Excel file (XLS), or one with a password. "
                                                         "Save it as XLSX, with no password.")};
    if (bytes.startsWith("PK\x03\x04")) {
        Result<std::unique_ptr<ZipArchive>> archive = ZipArchive::open(bytes, progress);
        RETURN_IF_ERROR(archive);
        if ((*archive)->holds("content.xml"))
            return readOds(**archive);
        return (*archive)->holds("_rels/.rels") || (*archive)->holds("xl/workbook.xml") ? readXlsx(**archive)
                                                                                        : otherFormat;
    }
    if (bytes.startsWith("%PDF") || bytes.startsWith("{\\rtf"))
        return otherFormat;

    QString encoding;
    Result<QString> text = decodeText(bytes, &encoding);
    RETURN_IF_ERROR(text);
    const QString start = QStringView(*text).trimmed().left(200).toString();
    static const QRegularExpression jsonStart(R"(\A((```|//)[^\n]*\s*)?(\{|\[\s*[\[\]{\x220-9]))");
    static const QRegularExpression markupStart(R"(\A<(\?xml|!doctype|html|table))",
                                                QRegularExpression::CaseInsensitiveOption);
    if (start.contains(jsonStart)) {
        // The JSON reader decodes for itself, and a large file should not be in memory twice.
        text->clear();
        return readJsonList(bytes, progress);
    }
    if (start.contains(markupStart))
        return otherFormat;
    Result<Workbook> workbook = readSeparatedText(*text, {}, progress);
    if (workbook)
        workbook->encoding = encoding;
    return workbook;
}

} // namespace

Result<Workbook> readWorkbook(const QByteArray& bytes, Progress* progress)
{
    // A file within the limits can still be more than a small computer holds.
    try {
        return readAnyFormat(bytes, progress);
    } catch (const std::bad_alloc&) {
        return outOfMemoryError();
    }
}

Status Workbook::addRow(SheetRow row)
{
    if (row.isEmpty())
        return {};
    const auto isTooLong = [](const QString& cell) { return cell.size() > limits::cellLength; };
    const auto beyondLimit =
        std::as_const(row.cells).begin() + std::min<qsizetype>(row.cells.size(), limits::cardListColumns);
    cellCount += row.cells.size();
    QString message;
    // The headings are one row more.
    if (rowCount++ > limits::cardListRows)
        message = fill(WorkbookReading::tr("A card list can have at most %1 rows."), limits::cardListRows);
    else if (std::any_of(beyondLimit, row.cells.cend(), [](const QString& cell) { return !cell.isEmpty(); }))
        message = fill(WorkbookReading::tr("A card list can have at most %1 columns."), limits::cardListColumns);
    else if (cellCount > mostCells)
        message = fill(WorkbookReading::tr("A card list can have at most %1 cells."), mostCells);
    else if (std::ranges::any_of(std::as_const(row.cells), isTooLong))
        message = fill(WorkbookReading::tr("A cell can have at most %1 characters."), limits::cellLength);
    if (!message.isEmpty())
        return Error{"list-too-large", message, fill(WorkbookReading::tr("row %1"), row.number)};
    if (row.cells.size() > limits::cardListColumns)
        row.cells = row.cells.first(limits::cardListColumns);
    sheets.back().rows.push_back(std::move(row));
    return {};
}

Status checkNotCancelled(const Progress* progress)
{
    if (progress && progress->cancelled)
        return Error{"cancelled", WorkbookReading::tr("Cancelled: nothing was changed.")};
    return {};
}

QString columnLetters(int column)
{
    const QChar last(u'A' + column % 26);
    return column < 26 ? QString(last) : columnLetters(column / 26 - 1) + last;
}

} // namespace everzone
