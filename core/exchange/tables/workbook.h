#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QMap>
#include <QStringList>

#include <vector>

namespace everzone {

struct SheetRow {
    int number = 0; ///< As the user finds it: the line of a text file, the row of a sheet, the card of a JSON array.
    QStringList cells;
    QList<int> brokenCells;           ///< The columns whose formula has an error for its result, or none saved.
    QMap<int, QString> storedNumbers; ///< By column, where a number is shown otherwise: 7 for "EZ-007" or "7 pz".
    QMap<int, int> mergedAcross;      ///< The first and last column of each wide cell. Only the first holds its text.
    QList<int> mergedFromAbove;       ///< The columns whose cell began in an earlier row.

    /// The column that holds the text which the user sees in this one: itself, or the start of a wide cell.
    int columnShownAt(int column) const;
    bool isEmpty() const;
    /// A cell beyond the last column allowed takes the place just after it, which gets the row refused.
    void setCell(qsizetype column, QString text);
};

struct Sheet {
    QString name;
    bool hidden = false;
    std::vector<SheetRow> rows; ///< Without the empty ones.
    /// Why it can't be read, which matters only if it is wanted. It then keeps just enough rows to show what it holds.
    std::optional<Error> fault;
};

/// A table of any format as plain cells, before any of them has a meaning.
struct Workbook {
    enum class Origin { Text, Spreadsheet, Json };
    static constexpr qint64 mostCells = 20'000'000;

    /// From JSON, the first row holds the keys, and a null cell is a key that the card leaves out.
    Origin origin = Origin::Text;
    std::vector<Sheet> sheets;
    QString encoding; ///< Of a text file.
    QChar separator;  ///< Of a text file.
    qint64 rowCount = 0;
    qint64 cellCount = 0;

    /// Adds the row to the last sheet, unless it is empty. One beyond the limits is refused; in a spreadsheet it
    /// becomes its sheet's fault, as long as the whole file stays within bounds.
    Status addRow(SheetRow row);
};

/// An XLSX or ODS file.
Result<Workbook> readSpreadsheet(const QByteArray& bytes, Progress* progress = nullptr);

/// For more rows than limits::cardListRows.
Error tooManyRows();

/// For a file that holds no table that we can read.
Error unknownTableFormat();

/// An error if the user has cancelled.
Status checkNotCancelled(const Progress* progress);

/// "A", "B", … "AA", from 0.
QString columnLetters(int column);

} // namespace everzone
