#pragma once

#include "core/exchange/tables/workbook.h"

/// What the XLSX and ODS readers share.
namespace everzone {

/// A stored number without the noise of binary fractions, as a spreadsheet shows it: 2.9999999999999996 is "3".
QString numberText(const QString& stored);

/// Gives the text of a cell that is merged downwards to each row that it spans, and notes in those rows how far across
/// it reaches. Rows go by their numbers.
void spreadMergedCell(Sheet& sheet, int column, int firstRow, int lastRow, int lastColumn = 0);

/// The workbook, unless none of its sheets can be read.
Result<Workbook> readableWorkbook(Workbook workbook);

} // namespace everzone
