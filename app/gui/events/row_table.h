#pragma once

#include <QString>

class QAbstractItemModel;
class QTableView;

namespace everzone {

/// The look of the page's tables: whole rows, striped, with no grid.
QTableView* makeRowTable(const QString& name, const QString& accessibleName, QAbstractItemModel* model);

/// That row, or the nearest that there is, whichever keys are held: Qt's own call adds to the selection while Ctrl is.
void selectOnly(QTableView* table, int row);

} // namespace everzone
