#pragma once

#include "core/events/roster.h"

#include <QTabWidget>

class QLabel;
class QTreeWidget;

namespace everzone {

/// Beside the roster: one list with its verdict and cards, and the whole field by race and leader.
class EventInspector : public QTabWidget {
    Q_OBJECT

public:
    EventInspector();

    /// Null for none.
    void showEntry(const RosterEntry* entry);
    void showBreakdown(const Roster& roster);

private:
    QLabel* m_player;
    QLabel* m_origin;
    QLabel* m_verdict;
    QLabel* m_repeat;
    QTreeWidget* m_cards;
    QTreeWidget* m_breakdown;
};

} // namespace everzone
