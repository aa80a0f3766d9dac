#include "app/gui/events/next_step_bar.h"

#include "app/gui/events/event_commands.h"
#include "app/gui/events/event_desk.h"
#include "app/gui/events/rounds/clock_label.h"
#include "app/gui/events/rounds/hall_screen.h"
#include "app/gui/events/rounds/round_dialogs.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/background.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/events/round_steps.h"
#include "core/events/schedule.h"

#include <QAction>
#include <QBoxLayout>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>

namespace everzone {
namespace {

int countWithoutLegalList(const events::Competition& competition, const Roster& roster)
{
    QSet<qint64> legal;
    for (const RosterEntry& entry : roster) {
        if (entry.verdict == Verdict::Legal)
            legal += entry.list.id;
    }
    return static_cast<int>(std::ranges::count_if(competition.players, [&](const events::Player& player) {
        return !player.hasDropped && (player.listIds.isEmpty() || !legal.contains(player.listIds.last()));
    }));
}

} // namespace

NextStepBar::NextStepBar(EventDesk& desk, EventCommands& commands)
    : m_desk(desk),
      m_commands(commands),
      m_progress(makeLabel({}, TextRole::Heading)),
      m_hint(makeParagraph({}, TextRole::Muted)),
      m_clock(new QWidget)
{
    setProperty("role", "panel");
    addCommands();
    m_progress->setObjectName("eventProgress");
    m_progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setObjectName("nextStepHint");
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(m_progress);
    words->addWidget(m_hint);
    auto* clock = new QHBoxLayout(m_clock);
    clock->setContentsMargins({});
    clock->addWidget(new ClockLabel(desk));
    for (const char* name : {"toggleClock", "resetClock"})
        clock->addWidget(makeToolButton(commands[name]));
    m_hallButton = commands.button("hallScreen");

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(14, 8, 10, 8);
    layout->setSpacing(10);
    layout->addLayout(words, 1);
    layout->addWidget(m_clock);
    layout->addWidget(m_hallButton);
    layout->addWidget(commands.button("nextStep", true));
}

void NextStepBar::addCommands()
{
    const auto stage = [this] { return stageOf(m_desk.competition()); };
    const auto forEvent = [this] { return m_desk.current() != nullptr; };
    const auto forRounds = [=] { return stage() != events::Stage::Registration; };
    const auto forPlay = [=] { return stage() == events::Stage::Playing; };
    const auto canGoOn = [=, this] {
        return forEvent() && (stage() != events::Stage::BetweenRounds || checkCanPair(m_desk.competition()).ok());
    };
    m_commands.add("nextStep", {}, "forward", Qt::CTRL | Qt::Key_Return, canGoOn, [this] { takeNextStep(); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
    m_commands.add("editStructure", tr("Rounds and top cut…"), "settings", {}, forEvent, [this] {
        if (const auto next = askStructure(this, m_desk.inHand(), false))
            m_desk.take(tr("Rounds and top cut"), *next);
    });
    m_commands.add("unpairRound", tr("Take back the last round"), "undo", {}, forRounds,
                   [this] { m_desk.take(tr("Take back the last round"), unpairLastRound(m_desk.inHand())); });
    m_commands.add("toggleClock", {}, {}, Qt::CTRL | Qt::Key_T, forPlay, [this] { toggleClock(); });
    m_commands.add("resetClock", tr("Reset the clock"), "history", {}, forPlay,
                   [this] { m_desk.take(tr("Reset the clock"), resetClock(m_desk.inHand())); });
    m_commands.add("hallScreen", tr("Full screen"), "eye", Qt::Key_F5, forRounds, [this] { showHallScreen(); });
}

void NextStepBar::refresh()
{
    const events::Competition& competition = m_desk.competition();
    const bool isPlaying = stageOf(competition) == events::Stage::Playing;
    setVisible(!competition.players.isEmpty());
    m_progress->setText(progressOf(competition));
    m_hint->setText(hint());
    m_clock->setVisible(isPlaying);
    m_hallButton->setVisible(!competition.rounds.isEmpty());
    QAction* next = m_commands["nextStep"];
    next->setText(nextStepText());
    next->setToolTip(next->shortcut().toString(QKeySequence::NativeText));
    const bool isRunning = isPlaying && competition.rounds.last().clock.isRunning();
    QAction* toggle = m_commands["toggleClock"];
    toggle->setText(isRunning ? tr("Pause the clock") : tr("Start the clock"));
    toggle->setToolTip(toggle->text());
    toggle->setIcon(icon(isRunning ? "pause" : "play"));
}

QString NextStepBar::nextStepText() const
{
    const events::Competition& competition = m_desk.competition();
    switch (stageOf(competition)) {
    case events::Stage::Registration:
        return competition.activePlayers().size() < 2 ? tr("Add players…") : tr("Start the tournament…");
    case events::Stage::Playing:
        return tr("Enter results");
    case events::Stage::Finished:
        return tr("Print the standings…");
    case events::Stage::BetweenRounds:
        break;
    }
    if (!isCutNext(competition))
        return fill(tr("Pair round %1"), competition.roundCount() + 1);
    return fill(tr("Go on: %1"), afterColon(roundName(competition, competition.roundCount() + 1)));
}

QString NextStepBar::hint() const
{
    const events::Competition& competition = m_desk.competition();
    switch (stageOf(competition)) {
    case events::Stage::Registration:
        if (const int count = countWithoutLegalList(competition, m_desk.roster()))
            return tr("%n player(s) with no legal list. They are paired all the same, unless you drop them.", nullptr,
                      count);
        return tr("When everyone is in, start: you choose the rounds and the top cut next.");
    case events::Stage::Playing:
        return competition.rounds.last().clock == events::RoundClock()
                   ? tr("Print or show the pairings, then start the clock.")
                   : tr("Enter each result as it comes in.");
    case events::Stage::Finished:
        return tr("A result can still be corrected, under Rounds.");
    case events::Stage::BetweenRounds:
        break;
    }
    const Status status = checkCanPair(competition);
    return status ? tr("Every result is in. Drop whoever is leaving before you go on.") : status.error().message;
}

void NextStepBar::takeNextStep()
{
    const events::Stage stage = stageOf(m_desk.competition());
    if (stage == events::Stage::Playing)
        emit roundWanted();
    else if (stage == events::Stage::Finished)
        m_commands["printStandings"]->trigger();
    else if (stage == events::Stage::BetweenRounds)
        pair(m_desk.inHand());
    else if (m_desk.competition().activePlayers().size() < 2)
        m_commands["addPlayers"]->trigger();
    else if (const auto chosen = askStructure(this, m_desk.inHand(), true))
        pair(*chosen);
}

void NextStepBar::pair(const events::Event& from)
{
    const QString text = fill(tr("Pair round %1"), from.competition.roundCount() + 1);
    Result<events::Event> next = from;
    if (runWithProgress(this, text, [&](Progress&) { next = pairNextRound(*next); }) && m_desk.take(text, next))
        emit roundWanted();
}

void NextStepBar::toggleClock()
{
    const auto step = m_desk.competition().rounds.last().clock.isRunning() ? events::pauseClock : events::startClock;
    m_desk.take(m_commands["toggleClock"]->text(), step(m_desk.inHand(), QDateTime::currentDateTime()));
}

void NextStepBar::showHallScreen()
{
    if (m_hall) {
        m_hall->raise();
        m_hall->activateWindow();
        return;
    }
    auto* hall = new HallScreen(m_desk, this);
    connect(hall, &HallScreen::clockKeyed, m_commands["toggleClock"], &QAction::trigger);
    m_hall = hall;
    m_desk.setWatcher(hall);
    hall->present();
}

} // namespace everzone
