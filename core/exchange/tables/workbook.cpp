#include "core/exchange/tables/workbook.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/exchange/tables/ods_reader.h"
#include "core/exchange/tables/xlsx_reader.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {
namespace {

struct WorkbookReading {
    Q_DECLARE_TR_FUNCTIONS(WorkbookReading)
};

constexpr std::size_t rowsKeptOfFaultySheet = 50;
/// Of all sheets together, whether they are wanted or not.
constexpr qint64 mostRowsInFile = qint64{4} * limits::cardListRows;

/// Empty if the row is within the limits.
QString excessOf(const SheetRow& row, const Sheet& sheet, qint64 cellCount)
{
    const auto isTooLong = [](const QString& cell) { return cell.size() > limits::cellLength; };
    const auto beyondLimit = row.cells.begin() + std::min<qsizetype>(row.cells.size(), limits::cardListColumns);
    // The headings are one row more.
    if (std::ssize(sheet.rows) > limits::cardListRows)
        return tooManyRows().message;
    if (std::any_of(beyondLimit, row.cells.end(), [](const QString& cell) { return !cell.isEmpty(); }))
        return fill(WorkbookReading::tr("A card list can have at most %1 columns."), limits::cardListColumns);
    if (cellCount + row.cells.size() > Workbook::mostCells)
        return fill(WorkbookReading::tr("A card list can have at most %1 cells."), Workbook::mostCells);
    if (std::ranges::any_of(row.cells, isTooLong))
        return fill(WorkbookReading::tr("A cell can have at most %1 characters."), limits::cellLength);
    return {};
}

} // namespace

int SheetRow::columnShownAt(int column) const
{
    const auto next = mergedAcross.upperBound(column);
    return next != mergedAcross.begin() && std::prev(next).value() >= column ? std::prev(next).key() : column;
}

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

Result<Workbook> readSpreadsheet(const QByteArray& bytes, Progress* progress)
{
    Result<std::unique_ptr<ZipArchive>> archive = ZipArchive::open(bytes, progress);
    RETURN_IF_ERROR(archive);
    if ((*archive)->holds("content.xml"))
        return readOds(**archive);
    if ((*archive)->holds("_rels/.rels") || (*archive)->holds("xl/workbook.xml"))
        return readXlsx(**archive);
    return unknownTableFormat();
}

Error unknownTableFormat()
{
    return {"unknown-format", WorkbookReading::tr("This is not a card list that can be read. Save it "
                                                  "as XLSX, ODS or CSV, with no password.")};
}

Status Workbook::addRow(SheetRow row)
{
    if (row.isEmpty())
        return {};
    Sheet& sheet = sheets.back();
    const auto place = [&] { return fill(WorkbookReading::tr("row %1"), row.number); };
    if (++rowCount > mostRowsInFile)
        return tooManyRows().within(place());
    if (const QString excess = sheet.fault ? QString() : excessOf(row, sheet, cellCount); !excess.isEmpty()) {
        sheet.fault = Error{"list-too-large", excess, place()};
        if (origin != Origin::Spreadsheet)
            return *sheet.fault;
        for (; sheet.rows.size() > rowsKeptOfFaultySheet; sheet.rows.pop_back())
            cellCount -= sheet.rows.back().cells.size();
        sheet.rows.shrink_to_fit();
    }
    if (sheet.fault && (sheet.rows.size() == rowsKeptOfFaultySheet || cellCount > mostCells))
        return {};
    if (row.cells.size() > limits::cardListColumns)
        row.cells = row.cells.first(limits::cardListColumns);
    cellCount += row.cells.size();
    sheet.rows.push_back(std::move(row));
    return {};
}

Error tooManyRows()
{
    return {"list-too-large", fill(WorkbookReading::tr("A card list can have at most %1 rows."), limits::cardListRows)};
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
