#include "core/exchange/card_lists/card_workbook.h"

#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/base/json.h"
#include "core/base/text_decoding.h"
#include "core/exchange/card_lists/card_headings.h"
#include "core/exchange/card_lists/card_json.h"
#include "core/exchange/tables/csv_reader.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QRegularExpression>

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

Result<Workbook> readAnyFormat(const QByteArray& bytes, Progress* progress, const QString& namedEncoding)
{
    if (bytes.size() > limits::cardListBytes)
        return Error{"file-too-large", fill(WorkbookReading::tr("A card list can have at most %1 MB."),
                                            limits::cardListBytes / limits::mebibyte)};
    if (bytes.startsWith("\xD0\xCF\x11\xE0"))
        return Error{"old-workbook", WorkbookReading::tr("This is an old Excel file (XLS), or one with a password. "
                                                         "Save it as XLSX, with no password.")};
    if (bytes.startsWith("PK\x03\x04"))
        return readSpreadsheet(bytes, progress);
    if (bytes.startsWith("%PDF") || bytes.startsWith("{\\rtf"))
        return unknownTableFormat();

    QString encoding;
    Result<QString> text = decodeText(bytes, &encoding, namedEncoding);
    RETURN_IF_ERROR(text);
    const QString start = QStringView(*text).trimmed().left(200).toString();
    static const QRegularExpression jsonStart(R"(\A((```|//)[^\n]*\s*)?(\{|\[\s*[\[\]{\x220-9]))");
    static const QRegularExpression markupStart(R"(\A<(\?xml|!doctype|html|table))",
                                                QRegularExpression::CaseInsensitiveOption);
    if (start.contains(jsonStart)) {
        // The JSON reader decodes for itself, and a large file should not be in memory twice.
        const QByteArray json = namedEncoding.isEmpty() ? bytes : text->toUtf8();
        text->clear();
        Result<Workbook> workbook = readJsonList(json, progress);
        if (workbook)
            workbook->encoding = encoding;
        return workbook;
    }
    if (start.contains(markupStart))
        return unknownTableFormat();
    Result<Workbook> workbook = readSeparatedText(*text, {}, progress);
    if (workbook)
        workbook->encoding = encoding;
    return workbook;
}

} // namespace

Result<Workbook> readWorkbook(const QByteArray& bytes, Progress* progress, const QString& namedEncoding)
{
    // A file within the limits can still be more than a small computer holds.
    try {
        return readAnyFormat(bytes, progress, namedEncoding);
    } catch (const std::bad_alloc&) {
        return outOfMemoryError();
    }
}

Result<Workbook> readSeparatedText(QStringView text, QChar separator, Progress* progress)
{
    return readSeparatedTable(text, separator, progress, headingScore);
}

} // namespace everzone
