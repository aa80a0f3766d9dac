#pragma once

#include "core/events/roster.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace everzone {

/// One row per list. Leaders are left out, since players can often see the organiser's screen.
class RosterModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { PlayerColumn, RaceColumn, FingerprintColumn, VerdictColumn, NotesColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setRoster(const Roster& roster);
    const Roster& roster() const { return m_roster; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void renameRequested(const everzone::Registration& list, const QString& player);

private:
    Roster m_roster;
};

QColor colourOf(Verdict verdict);
QIcon iconOf(Verdict verdict);

} // namespace everzone
