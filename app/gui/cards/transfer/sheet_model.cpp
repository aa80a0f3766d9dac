#include "app/gui/cards/transfer/sheet_model.h"

#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"

#include <QFont>

namespace everzone {

void SheetModel::setSheet(const Sheet& sheet, const SheetLayout& layout)
{
    beginResetModel();
    m_sheet = &sheet;
    m_layout = layout;
    m_layout.ownFields.resize(layout.fields.size());
    m_faults.clear();
    endResetModel();
}

void SheetModel::markFaults(const ImportPlan& plan, int sheetIndex)
{
    m_faults.clear();
    for (qsizetype at = 0; at < plan.faultAddresses.size(); ++at) {
        const QModelIndex cell = indexOf(plan.faultAddresses[at]);
        for (const int column : {0, cell.column()}) {
            if (plan.faultAddresses[at].sheet == sheetIndex)
                m_faults.insert({cell.row(), column}, plan.faults[at].message);
        }
    }
    if (rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::BackgroundRole});
}

QModelIndex SheetModel::indexOf(const CellAddress& address) const
{
    return index(address.row - m_layout.headingRow - 1, address.column + 1);
}

int SheetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() || !m_sheet ? 0 : int(m_sheet->rows.size()) - m_layout.headingRow - 1;
}

int SheetModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : 1 + int(m_layout.fields.size());
}

QVariant SheetModel::data(const QModelIndex& index, int role) const
{
    const SheetRow& row = m_layout.rowOf(*m_sheet, sheetRowOf(index));
    const int column = index.column() - 1;
    const bool isSkipped = m_layout.skippedRows.contains(sheetRowOf(index));
    const QString fault = m_faults.value({index.row(), index.column()});
    const QString text = column < 0 ? QString::number(row.number) : row.cells.value(row.columnShownAt(column));
    switch (role) {
    case Qt::DisplayRole:
        return text.simplified();
    case Qt::EditRole:
        return text;
    case Qt::ToolTipRole:
        return fault.isEmpty() ? text : fault;
    case Qt::CheckStateRole:
        return column >= 0 ? QVariant() : QVariant(isSkipped ? Qt::Unchecked : Qt::Checked);
    case Qt::ForegroundRole:
        return isSkipped || column < 0 || !m_layout.fields[column] ? colours().mutedText : QVariant();
    case Qt::DecorationRole:
        return !fault.isEmpty() && column >= 0 ? icon("error", colours().bad) : QVariant();
    case Qt::BackgroundRole: {
        QColor tint = colours().bad;
        tint.setAlpha(60);
        return fault.isEmpty() ? QVariant() : tint;
    }
    case Qt::FontRole: {
        QFont font;
        font.setStrikeOut(isSkipped);
        font.setBold(row.cells.value(column) != m_sheet->rows[sheetRowOf(index)].cells.value(column));
        return font;
    }
    default:
        return {};
    }
}

bool SheetModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    const int row = sheetRowOf(index);
    if (role == Qt::CheckStateRole && value.toInt() == Qt::Checked)
        m_layout.skippedRows.remove(row);
    else if (role == Qt::CheckStateRole)
        m_layout.skippedRows.insert(row);
    else if (value.toString() != data(index, Qt::EditRole).toString())
        m_layout.correct(*m_sheet, row, index.column() - 1, value.toString());
    else
        return false;
    emit dataChanged(index.siblingAtColumn(0), index.siblingAtColumn(columnCount() - 1));
    emit edited();
    return true;
}

Qt::ItemFlags SheetModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index) | (index.column() == 0 ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

QVariant SheetModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    if (section == 0)
        return tr("Row");
    const QString heading = m_layout.headings.value(section - 1).simplified().left(40);
    return heading.isEmpty() ? fill(tr("Column %1"), columnLetters(section - 1)) : heading;
}

} // namespace everzone
