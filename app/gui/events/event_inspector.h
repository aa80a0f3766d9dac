#pragma once

#include "core/events/roster.h"

#include <QTabWidget>

class QLabel;
class QPlainTextEdit;
class QTreeWidget;

namespace everzone {

/// Beside the roster: one list with its verdict and cards, and the whole field by race and leader.
class EventInspector : public QTabWidget {
    Q_OBJECT

public:
    EventInspector();

    /// Null for none. `mends` is the list's record of corrections.
    void showEntry(const RosterEntry* entry, const QStringList& mends = {});
    void showPlayerWithoutList(const QString& name);
    void showBreakdown(const Roster& roster);

private:
    QLabel* m_player;
    QLabel* m_origin;
    QLabel* m_verdict;
    QLabel* m_repeat;
    QPlainTextEdit* m_mends;
    QTreeWidget* m_cards;
    QTreeWidget* m_breakdown;
};

} // namespace everzone
