#pragma once

#include "core/events/competition.h"

#include <QLabel>

namespace everzone {

class EventDesk;

/// The time left in the last round, ticking.
class ClockLabel : public QLabel {
    Q_OBJECT

public:
    explicit ClockLabel(const EventDesk& desk);

private:
    void tick();

    const EventDesk& m_desk;
};

/// Dim while the clock stands still; else plain, then a warning for the last five minutes, then red.
QColor clockColour(const events::Competition& competition, int secondsLeft);

} // namespace everzone
