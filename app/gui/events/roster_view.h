#pragma once

#include "core/events/roster.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSortFilterProxyModel;
class QTableView;
class QToolButton;

namespace everzone {

class RosterModel;

/// The table of an event's lists, with a search box over it and the totals under it.
class RosterView : public QWidget {
    Q_OBJECT

public:
    RosterView();

    /// The current list stays so, if it is still there.
    void setRoster(const Roster& roster);
    void select(qint64 listId);
    /// Null if there is none.
    const RosterEntry* current() const;
    QList<Registration> selectedLists() const;

    void setRowActions(const QList<QAction*>& actions);
    void startRenaming();
    void focusSearch();

signals:
    void currentChanged();
    void renameRequested(const everzone::Registration& list, const QString& player);

private:
    void filter();
    const RosterEntry& entryAt(int row) const;

    RosterModel* m_model;
    QSortFilterProxyModel* m_sorted;
    QTableView* m_table;
    QLineEdit* m_search;
    QToolButton* m_problemsOnly;
    QLabel* m_summary;
};

} // namespace everzone
