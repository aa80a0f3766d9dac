#include "app/gui/events/rounds/clock_label.h"

#include "app/gui/events/event_desk.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/events/schedule.h"

#include <QTimer>

namespace everzone {

ClockLabel::ClockLabel(const EventDesk& desk) : m_desk(desk)
{
    using namespace std::chrono_literals;
    setObjectName("roundClock");
    setToolTip(tr("Time left in the round; with a plus, time over"));
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &ClockLabel::tick);
    connect(&desk, &EventDesk::changed, this, [this, timer] {
        const events::Competition& competition = m_desk.competition();
        if (stageOf(competition) == events::Stage::Playing && competition.rounds.last().clock.isRunning())
            timer->start(250ms);
        else
            timer->stop();
        tick();
    });
}

void ClockLabel::tick()
{
    const events::Competition& competition = m_desk.competition();
    if (competition.rounds.isEmpty())
        return;
    const int left = secondsLeft(competition, QDateTime::currentDateTime());
    setText(events::clockText(left));
    const QString look =
        fill("QLabel { font-size: 19pt; font-weight: 600; color: %1; }", clockColour(competition, left).name());
    if (look != styleSheet())
        setStyleSheet(look);
}

QColor clockColour(const events::Competition& competition, int secondsLeft)
{
    constexpr int lastMinutes = 5 * 60;
    if (!competition.rounds.last().clock.isRunning())
        return colours().mutedText;
    return secondsLeft < 0 ? colours().bad : secondsLeft <= lastMinutes ? colours().warning : colours().text;
}

} // namespace everzone
