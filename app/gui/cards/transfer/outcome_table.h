#pragma once

#include "app/gui/cards/transfer/import_preview.h"

#include <QTableView>

class QComboBox;

namespace everzone {

/// Lists what an import will do, with a box on each conflict to settle it.
class OutcomeTable : public QTableView {
    Q_OBJECT

public:
    explicit OutcomeTable(QWidget* parent = nullptr);

    void setPlan(ImportPlan plan);
    const ImportPlan& plan() const { return m_preview->plan(); }

signals:
    void conflictSettled(everzone::CellAddress row, everzone::ConflictChoice choice);
    /// The user has picked a fault or a conflict.
    void addressChosen(everzone::CellAddress address);

protected:
    void updateGeometries() override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void addBoxesInSight();

    ImportPreview* m_preview;
};

/// Its indexes are the values of ConflictChoice.
QComboBox* makeConflictBox(const QString& name, ConflictChoice chosen);

} // namespace everzone
