#pragma once

#include "core/cards/card_entry.h"
#include "core/exchange/card_lists/sheet_layout.h"

namespace everzone {

/// One row of a card list, seen through its sheet's layout.
class CardRow {
public:
    CardRow(const Workbook& workbook, const Sheet& sheet, const SheetLayout& layout, const SheetRow& row)
        : m_workbook(workbook), m_sheet(sheet), m_layout(layout), m_row(row)
    {
    }

    /// The row's texts by field. What keeps a cell from being read is added to `faults`.
    CardEntry entry(QList<Error>& faults) const;

    /// Such as "row 3", with the sheet if there are several.
    QString place() const;
    /// With the row, the column's heading and the value as its place.
    Error errorOf(const FieldFault& fault) const;

    /// The column of one of this row's errors; -1 if it has none.
    int columnOf(const Error& error) const;

    QString headingOf(Field field) const;
    /// Whether the codes are headed as numbers, such as "Collector number".
    bool hasCollectorNumber() const;
    /// Whether the field's cell is merged with the one above.
    bool continuesFromAbove(Field field) const;
    /// Whether both rows hold the same texts, but for case and accents.
    bool repeats(const CardRow& other) const;

    /// Whether the row holds nothing of a card: only notes and own fields, or what a prepared row has before it is
    /// used.
    bool isUnused() const;
    /// Whether the row is a total, a comment or the title of a group. Ask only of a row that can't be a card.
    bool isRemark() const;

private:
    /// What the user sees in the column; but for a number or a tick, the number that is stored.
    QString cellAt(int column) const;
    Error errorAt(qsizetype column, const QString& message) const;

    const Workbook& m_workbook;
    const Sheet& m_sheet;
    const SheetLayout& m_layout;
    const SheetRow& m_row;
};

} // namespace everzone
