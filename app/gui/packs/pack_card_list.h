#pragma once

#include "core/exchange/packs/pack_import.h"

#include <QAbstractTableModel>

namespace everzone {

/// Each card of a pack, and what is to become of it.
class PackCardList : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Code, Name, Outcome, ColumnCount };

    PackCardList(const PackImport& plan, QObject* parent) : QAbstractTableModel(parent), m_plan(plan) {}

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    void followChoices();

private:
    static QString outcomeOf(const PackCard& card);

    const PackImport& m_plan;
};

} // namespace everzone
