#include "app/gui/lab/report_table.h"

#include <QHeaderView>
#include <QStandardItemModel>
#include <QTableView>

namespace everzone {
namespace {

constexpr int sortRole = Qt::UserRole;

Qt::Alignment alignmentOf(const lab::Cell& cell, int column)
{
    return Qt::AlignVCenter | (column == 0 || std::holds_alternative<QString>(cell) ? Qt::AlignLeft : Qt::AlignRight);
}

QStandardItem* itemOf(const lab::Cell& cell, int column)
{
    auto* item = new QStandardItem(lab::textOf(cell));
    item->setTextAlignment(alignmentOf(cell, column));
    if (const auto* measure = std::get_if<lab::Measure>(&cell)) {
        item->setData(measure->estimate.value, sortRole);
        item->setToolTip(measure->intervalText());
    } else if (const auto* count = std::get_if<qint64>(&cell)) {
        item->setData(*count, sortRole);
    } else {
        item->setData(item->text().toCaseFolded(), sortRole);
        item->setToolTip(item->text());
    }
    return item;
}

/// As tall as its rows, whatever the theme makes of them, and with air between its columns.
class FullHeightTable : public QTableView {
public:
    QSize sizeHint() const override
    {
        return {QTableView::minimumSizeHint().width(),
                horizontalHeader()->sizeHint().height() + verticalHeader()->length() + 2 * frameWidth()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    int sizeHintForColumn(int column) const override
    {
        return QTableView::sizeHintForColumn(column) + fontMetrics().height() * 3 / 2;
    }
};

} // namespace

QWidget* makeReportTable(const lab::ReportTable& table, const QString& name)
{
    auto* view = new FullHeightTable;
    auto* model = new QStandardItemModel(view);
    model->setSortRole(sortRole);
    model->setHorizontalHeaderLabels(table.columns);
    for (int row = 0; row < table.rows.size(); ++row) {
        for (int column = 0; column < table.columns.size(); ++column) {
            model->setItem(row, column, itemOf(table.rows[row][column], column));
            model->horizontalHeaderItem(column)->setTextAlignment(alignmentOf(table.rows[row][column], column));
        }
    }

    view->setObjectName(name);
    view->setAccessibleName(table.title);
    view->setModel(model);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setTabKeyNavigation(false);
    view->setShowGrid(false);
    view->setWordWrap(false);
    view->setAlternatingRowColors(true);
    view->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    view->verticalHeader()->hide();
    view->verticalHeader()->setDefaultSectionSize(view->fontMetrics().height() + 10);
    QHeaderView* header = view->horizontalHeader();
    header->setHighlightSections(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(0, QHeaderView::Stretch);
    header->setSortIndicator(-1, Qt::DescendingOrder);
    view->setSortingEnabled(true);
    return view;
}

} // namespace everzone
