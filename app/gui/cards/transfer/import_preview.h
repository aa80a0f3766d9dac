#pragma once

#include "core/exchange/card_lists/card_import.h"

#include <QAbstractTableModel>

namespace everzone {

/// An import's plan as rows: what is wrong first, then the conflicts, what is changed (old → new) and what is added.
class ImportPreview : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Outcome, Subject, Details, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setPlan(ImportPlan plan);
    const ImportPlan& plan() const { return m_plan; }

    /// Null unless the row is a conflict's.
    const ImportConflict* conflictAt(int row) const;
    /// Where a fault or a conflict is in the file.
    std::optional<CellAddress> addressAt(int row) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    ImportPlan m_plan;
    std::vector<qsizetype> m_editOrder;
};

} // namespace everzone
