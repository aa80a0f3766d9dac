#pragma once

#include "core/events/event.h"

#include <QFrame>
#include <QPointer>

class QLabel;

namespace everzone {

class EventCommands;
class EventDesk;

/// Where the event stands and the one button that takes it on, with the round's clock. Its commands start the event,
/// pair and take back rounds, run the clock and open the hall's screen.
class NextStepBar : public QFrame {
    Q_OBJECT

public:
    NextStepBar(EventDesk& desk, EventCommands& commands);

    void refresh();

signals:
    /// The last round has results to be entered.
    void roundWanted();

private:
    void addCommands();
    QString nextStepText() const;
    QString hint() const;
    void takeNextStep();
    void pair(const events::Event& from);
    void toggleClock();
    void showHallScreen();

    EventDesk& m_desk;
    EventCommands& m_commands;
    QLabel* m_progress;
    QLabel* m_hint;
    QWidget* m_clock;
    QWidget* m_hallButton = nullptr;
    QPointer<QWidget> m_hall;
};

} // namespace everzone
