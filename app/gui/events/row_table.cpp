#include "app/gui/events/row_table.h"

#include <QHeaderView>
#include <QTableView>

#include <algorithm>

namespace everzone {

QTableView* makeRowTable(const QString& name, const QString& accessibleName, QAbstractItemModel* model)
{
    auto* table = new QTableView;
    table->setObjectName(name);
    table->setAccessibleName(accessibleName);
    table->setModel(model);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setContextMenuPolicy(Qt::ActionsContextMenu);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setAlternatingRowColors(true);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 14);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    return table;
}

void selectOnly(QTableView* table, int row)
{
    const int nearest = std::max(0, std::min(row, table->model()->rowCount() - 1));
    table->selectionModel()->setCurrentIndex(table->model()->index(nearest, 0),
                                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

} // namespace everzone
