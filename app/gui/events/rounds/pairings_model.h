#pragma once

#include "core/events/competition.h"

#include <QAbstractTableModel>

namespace everzone {

/// The tables of one round that fit what the organiser has typed.
class PairingsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { TableColumn, FirstColumn, FirstPoints, SecondColumn, SecondPoints, ResultColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// Round 0 shows nothing.
    void setRound(const events::Competition& competition, int round);
    /// A number is a table's, and words are looked for in each player's name, in any order.
    void setSearch(const QString& typed);

    const QList<events::Pairing>& pairings() const { return m_shown; }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const events::Pairing& pairing, int column) const;

    events::Competition m_competition;
    int m_round = 0;
    QString m_search;
    QHash<events::PlayerId, int> m_points;
    QList<events::Pairing> m_shown;
};

/// Whether each of the typed words is in the name, whatever the case and accents.
bool nameHasWords(const QString& name, const QString& typed);

} // namespace everzone
