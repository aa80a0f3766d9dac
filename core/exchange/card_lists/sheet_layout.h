#pragma once

#include "core/exchange/card_lists/card_headings.h"
#include "core/exchange/card_lists/card_workbook.h"

#include <QSet>

namespace everzone {

/// What to do with a row whose code belongs to a plainly different card.
enum class ConflictChoice {
    Replace,
    KeepBoth, ///< The row is read as if it had no code.
    Skip,
};

/// How one sheet is to be read: detected first, and then open to the user's corrections.
struct SheetLayout {
    bool included = false;
    int headingRow = -1;   ///< An index into the sheet's rows; cards start after it. -1 if there are no headings.
    QStringList headings;  ///< One for each column of the sheet.
    ColumnFields fields;   ///< One for each column of the sheet.
    QStringList ownFields; ///< For each column, the name that it has as a Field::Extra.

    // By index into the sheet's rows.
    QSet<int> skippedRows;
    QMap<int, SheetRow> correctedRows;
    QMap<int, ConflictChoice> conflictChoices;

    /// The row with its corrections.
    const SheetRow& rowOf(const Sheet& sheet, int row) const;
    void correct(const Sheet& sheet, int row, int column, const QString& text);
    /// Whether any row below the headings has something in the column.
    bool isColumnUsed(const Sheet& sheet, int column) const;
};

/// One layout for each sheet. Included are all visible sheets that describe whole cards, or else the likeliest one.
QList<SheetLayout> detectLayouts(const Workbook& workbook);

/// The layout with that row as the headings; an unknown one names a field of the user's own. With -1, the fields are
/// proposed from what the cells hold: a guess that is only fit to be shown to the user.
SheetLayout layoutWithHeadingRow(const Sheet& sheet, int headingRow);

/// Includes just the sheet of that name.
Status chooseSheet(const Workbook& workbook, const QString& name, QList<SheetLayout>& layouts);

} // namespace everzone
