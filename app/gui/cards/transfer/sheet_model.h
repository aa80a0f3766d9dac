#pragma once

#include "core/exchange/card_lists/import_plan.h"

#include <QAbstractTableModel>

namespace everzone {

/// The rows below a sheet's headings, whose cells can be corrected. A first column holds each row's number, and a tick
/// that is taken off to skip it.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The sheet must live until the next call.
    void setSheet(const Sheet& sheet, const SheetLayout& layout);
    SheetLayout& sheetLayout() { return m_layout; }

    /// Marks the cells at fault, by the index that this sheet has in the plan.
    void markFaults(const ImportPlan& plan, int sheetIndex);
    QModelIndex indexOf(const CellAddress& address) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void edited();

private:
    int sheetRowOf(const QModelIndex& index) const { return m_layout.headingRow + 1 + index.row(); }

    const Sheet* m_sheet = nullptr;
    SheetLayout m_layout;
    QHash<std::pair<int, int>, QString> m_faults; ///< By this model's row and column.
};

} // namespace everzone
