#pragma once

#include "core/events/competition.h"
#include "core/events/roster.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QLineEdit;
class QSortFilterProxyModel;
class QTableView;
class QToolButton;

namespace everzone {

class RosterModel;

/// The table of an event's players and lists, with a search box over it and the totals under it.
class RosterView : public QWidget {
    Q_OBJECT

public:
    RosterView();

    /// The current list or player stays so, if it is still there.
    void setRoster(const Roster& roster, const events::Competition& competition = {});
    void select(qint64 listId);
    void selectPlayer(events::PlayerId id);
    /// Each is null if the current row has none.
    const RosterEntry* current() const;
    const events::Player* currentPlayer() const;
    QList<Registration> selectedLists() const;
    /// Of the selected rows that have no list.
    QList<events::PlayerId> selectedWalkIns() const;

    /// At the end of the search box's row.
    void addButton(QWidget* button);
    void setRowActions(const QList<QAction*>& actions);
    void startRenaming();
    void focusSearch();

signals:
    void currentChanged();
    void renameRequested(const everzone::Registration& list, const QString& player);
    void walkInRenameRequested(everzone::events::PlayerId id, const QString& name);

private:
    void filter();
    int modelRow(int row) const;
    const RosterEntry& entryAt(int row) const;

    RosterModel* m_model;
    QSortFilterProxyModel* m_sorted;
    QTableView* m_table;
    QLineEdit* m_search;
    QToolButton* m_problemsOnly;
    QLabel* m_summary;
    QBoxLayout* m_filters;
};

} // namespace everzone
