#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"

#include <QStringList>

#include <functional>

namespace everzone {

struct XlsxColumn {
    QString heading;
    double width = 15;
    bool holdsNumbers = false; ///< Its whole numbers are stored as numbers.
    QString title;             ///< With the hint, shown when one of its cells is chosen.
    QString hint;
    QStringList choices; ///< Offered in a list; none may hold a comma.
};

struct XlsxSheet {
    QString name;
    QList<XlsxColumn> columns;
    qsizetype rowCount = 0;
    std::function<QStringList(qsizetype row)> cellsOf;
};

/// A workbook of one sheet. Texts are stored as texts, so none is a formula.
Result<QByteArray> xlsxBytes(const XlsxSheet& sheet, Progress* progress = nullptr);

} // namespace everzone
