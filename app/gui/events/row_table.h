#pragma once

#include <QString>

class QAbstractItemModel;
class QTableView;

namespace everzone {

/// The look of the page's tables: whole rows, striped, with no grid.
QTableView* makeRowTable(const QString& name, const QString& accessibleName, QAbstractItemModel* model);

} // namespace everzone
