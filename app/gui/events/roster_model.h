#pragma once

#include "core/events/competition.h"
#include "core/events/roster.h"

#include <QAbstractTableModel>
#include <QIcon>

namespace everzone {

/// One row per list, and one for each player who has none. Leaders are left out, since players can often see the
/// organiser's screen.
class RosterModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { PlayerColumn, RaceColumn, FingerprintColumn, VerdictColumn, NotesColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setRoster(const Roster& roster, const events::Competition& competition = {});
    /// Row by row. The entry of a player with no list holds only their name.
    const Roster& roster() const { return m_roster; }
    /// Null for a list that is nobody's.
    const events::Player* playerAt(int row) const { return m_competition.player(m_players[row]); }
    bool lacksList(int row) const { return playerAt(row) && playerAt(row)->listIds.isEmpty(); }

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void renameRequested(const everzone::Registration& list, const QString& player);
    void walkInRenameRequested(everzone::events::PlayerId id, const QString& name);

private:
    QString notesAt(int row) const;

    Roster m_roster;
    QList<events::PlayerId> m_players;
    events::Competition m_competition;
};

QColor colourOf(Verdict verdict);
QIcon iconOf(Verdict verdict);

} // namespace everzone
