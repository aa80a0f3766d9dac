#pragma once

#include "core/events/competition.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTableView;

namespace everzone {

class EventCommands;
class EventDesk;
class PairingsModel;
class ResultBox;

/// One round's tables, where results are entered and corrected and a pairing is changed.
class RoundView : public QWidget {
    Q_OBJECT

public:
    RoundView(EventDesk& desk, EventCommands& commands);

    /// Stays on its round and table, unless a round has come or gone.
    void refresh();
    /// With no table, the first that lacks a result is chosen.
    void showRound(int round, int table = 0);
    int round() const;

private:
    void addCommands();
    void layOut();
    const events::Pairing* current() const;
    void selectRow(int row);
    void selectTable(int table);
    /// The first table after that one that lacks a result, going round; else that one.
    void selectPendingAfter(int table);
    void showCurrent();
    void say(const QString& text, bool isWarning = false);

    void enter(events::Score score);
    void drop(events::PlayerId player);
    /// One who could still be given a seat in the last round; else nobody.
    events::PlayerId latePlayer() const;

    EventDesk& m_desk;
    EventCommands& m_commands;
    events::Competition m_shown;
    PairingsModel* m_model;
    QComboBox* m_rounds;
    ResultBox* m_box;
    QTableView* m_table;
    QLabel* m_news;
    QWidget* m_seatLate = nullptr;
};

} // namespace everzone
