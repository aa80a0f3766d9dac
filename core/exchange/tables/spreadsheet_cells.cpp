#include "core/exchange/tables/spreadsheet_cells.h"

#include <algorithm>

namespace everzone {

QString numberText(const QString& stored)
{
    bool isNumber = false;
    const double number = stored.toDouble(&isNumber);
    return isNumber ? QString::number(number, 'g', 15) : stored;
}

void spreadMergedCell(Sheet& sheet, int column, int firstRow, int lastRow)
{
    auto row = std::ranges::lower_bound(sheet.rows, firstRow, {}, &SheetRow::number);
    if (row == sheet.rows.end() || row->number != firstRow || row->cells.value(column).isEmpty())
        return;
    const QString text = row->cells.at(column);
    for (++row; row != sheet.rows.end() && row->number <= lastRow && row->cells.value(column).isEmpty(); ++row)
        row->setCell(column, text);
}

} // namespace everzone
