#include "core/exchange/tables/spreadsheet_cells.h"

#include "core/exchange/tables/zip_archive.h"

#include <algorithm>

namespace everzone {

QString numberText(const QString& stored)
{
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    return isNumber ? QString::number(number, 'g', 15) : stored;
}

void spreadMergedCell(Sheet& sheet, int column, int firstRow, int lastRow, int lastColumn)
{
    auto row = std::ranges::lower_bound(sheet.rows, firstRow, {}, &SheetRow::number);
    if (row == sheet.rows.end() || row->number != firstRow || row->cells.value(column).isEmpty())
        return;
    if (lastColumn > column)
        row->mergedAcross.insert(column, lastColumn);
    const SheetRow& first = *row;
    for (++row; row != sheet.rows.end() && row->number <= lastRow && row->cells.value(column).isEmpty(); ++row) {
        row->setCell(column, first.cells.at(column));
        row->mergedFromAbove << column;
        if (first.storedNumbers.contains(column))
            row->storedNumbers.insert(column, first.storedNumbers.value(column));
        if (first.brokenCells.contains(column))
            row->brokenCells << column;
        if (lastColumn > column)
            row->mergedAcross.insert(column, lastColumn);
    }
}

Result<Workbook> readableWorkbook(Workbook workbook)
{
    const auto isReadable = [](const Sheet& sheet) { return !sheet.fault && !sheet.rows.empty(); };
    if (workbook.sheets.empty())
        return ZipArchive::damaged();
    for (const Sheet& sheet : workbook.sheets) {
        if (sheet.fault && std::ranges::none_of(workbook.sheets, isReadable))
            return *sheet.fault;
    }
    return workbook;
}

} // namespace everzone
