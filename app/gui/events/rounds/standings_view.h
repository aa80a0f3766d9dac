#pragma once

#include "core/events/competition.h"

#include <QWidget>

class QLineEdit;
class QStandardItemModel;
class QTableView;

namespace everzone {

class EventCommands;

/// Every player by rank, with the tie-breaks, and the buttons that take the lists on to the shelf and the Lab.
class StandingsView : public QWidget {
    Q_OBJECT

public:
    explicit StandingsView(const EventCommands& commands);

    void showCompetition(const events::Competition& competition);

private:
    void filter();

    QStandardItemModel* m_model;
    QTableView* m_table;
    QLineEdit* m_search;
};

} // namespace everzone
