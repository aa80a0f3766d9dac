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
