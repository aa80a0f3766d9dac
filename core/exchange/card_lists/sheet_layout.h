#pragma once

#include "core/exchange/card_lists/card_headings.h"
#include "core/exchange/card_lists/card_workbook.h"

namespace everzone {

/// How one sheet is to be read: detected first, and then open to the user's corrections.
struct SheetLayout {
    bool included = false;
    int headingRow = -1;  ///< An index into the sheet's rows; cards start after it. -1 if there are no headings.
    QStringList headings; ///< One for each column of the sheet.
    ColumnFields fields;  ///< One for each column of the sheet.
};

/// One layout for each sheet. Included are all visible sheets that describe whole cards, or else the likeliest one.
QList<SheetLayout> detectLayouts(const Workbook& workbook);

/// The layout with that row as the headings. With -1, the fields are proposed from what the cells hold: a guess that is
/// only fit to be shown to the user.
SheetLayout layoutWithHeadingRow(const Sheet& sheet, int headingRow);

/// Includes just the sheet of that name.
Status chooseSheet(const Workbook& workbook, const QString& name, QList<SheetLayout>& layouts);

} // namespace everzone
