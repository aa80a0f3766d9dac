#include "app/gui/events/tournament_page.h"

#include "app/gui/events/event_desk.h"
#include "app/gui/events/event_dialogs.h"
#include "app/gui/events/event_inspector.h"
#include "app/gui/events/event_outputs.h"
#include "app/gui/events/next_step_bar.h"
#include "app/gui/events/players/players_view.h"
#include "app/gui/events/rounds/bracket_view.h"
#include "app/gui/events/rounds/round_view.h"
#include "app/gui/events/rounds/standings_view.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/documents/stationery.h"
#include "core/base/fill.h"
#include "core/decks/format_rules.h"
#include "core/events/schedule.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QScrollArea>
#include <QTimer>
#include <QToolButton>

#include <algorithm>

namespace everzone {

TournamentPage::TournamentPage(Workspace& workspace)
    : m_workspace(workspace),
      m_desk(new EventDesk(workspace, this)),
      m_commands(this),
      m_events(new QComboBox),
      m_particulars(makeLabel({}, TextRole::Muted)),
      m_views(new QStackedWidget),
      m_tabs(new QTabWidget),
      m_players(new PlayersView(workspace, *m_desk, m_commands)),
      m_round(new RoundView(*m_desk, m_commands)),
      m_nextStep(new NextStepBar(*m_desk, m_commands)),
      m_bracket(new BracketView)
{
    setAcceptDrops(true);
    addEventCommands();
    addOutputCommands(m_commands, this, workspace, *m_desk, [this] {
        return m_tabs->currentIndex() == RoundsTab ? m_round->round() : m_desk->competition().roundCount();
    });
    m_views->addWidget(makeEmptyState("tournament", tr("Run a tournament"),
                                      tr("Make an event and drop in the players' lists. Then pair the rounds, enter "
                                         "the results and print the standings."),
                                      {m_commands.button("newEvent", true)}));
    m_views->addWidget(makeEventView());
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 12);
    layout->addWidget(m_views);

    connect(m_desk, &EventDesk::changed, this, &TournamentPage::refresh);
    workspace.onChange(Subject::Decks, this, [this] { m_commands.review(); });
    connect(m_events, &QComboBox::activated, this, [this] { m_desk->open(m_events->currentData().toLongLong()); });
    connect(m_tabs, &QTabWidget::currentChanged, this, &TournamentPage::refreshTab);
    connect(m_players, &PlayersView::added, this, [this] { m_tabs->setCurrentIndex(PlayersTab); });
    connect(m_nextStep, &NextStepBar::roundWanted, this, [this] { showRound(m_desk->competition().roundCount()); });
    connect(m_bracket, &BracketView::matchClicked, this, &TournamentPage::showRound);
    refresh();
}

TournamentPage::~TournamentPage()
{
    // Tabs announce their removal, which comes after this object's end.
    m_tabs->disconnect(this);
}

void TournamentPage::addEventCommands()
{
    const auto forEvent = [this] { return m_desk->current() != nullptr; };
    m_commands.add(
        "newEvent", tr("New event…"), "add", QKeySequence::New, [] { return true; }, [this] { editEvent({}); });
    m_commands.add("editEvent", tr("Edit event…"), "edit", {}, forEvent, [this] { editEvent(*m_desk->current()); });
    m_commands.add("deleteEvent", tr("Delete event"), "delete", {}, forEvent, [this] { m_desk->removeCurrent(); });
    m_commands.add("findList", tr("Find a player"), "search", QKeySequence::Find, forEvent, [this] {
        if (m_tabs->currentIndex() == PlayersTab)
            m_players->focusSearch();
        else
            m_tabs->currentWidget()->setFocus();
    });
}

QList<QAction*> TournamentPage::menuActions() const
{
    return m_commands.named({"newEvent",
                             "editEvent",
                             "editStructure",
                             "deleteEvent",
                             {},
                             "addPlayers",
                             "addLists",
                             "playerMenu",
                             "findList",
                             {},
                             "nextStep",
                             "changePairing",
                             "unpairRound",
                             {},
                             "toggleClock",
                             "resetClock",
                             "hallScreen",
                             {},
                             "printLists",
                             "exportLists"});
}

QWidget* TournamentPage::makeEventView()
{
    m_events->setObjectName("events");
    m_events->setAccessibleName(tr("Event"));
    m_events->setFixedWidth(280);
    m_events->setStyleSheet("QComboBox { font-weight: 600; }");
    m_particulars->setObjectName("eventParticulars");
    m_particulars->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* head = new QHBoxLayout;
    head->addWidget(m_events);
    for (const char* name : {"editEvent", "editStructure", "deleteEvent", "newEvent"})
        head->addWidget(makeToolButton(m_commands[name]));
    head->addSpacing(6);
    head->addWidget(m_particulars, 1);
    head->addWidget(m_commands.button("printLists"));
    head->addWidget(m_commands.button("exportLists"));

    m_standings = new StandingsView(m_commands);
    auto* cut = new QScrollArea;
    cut->setWidgetResizable(true);
    cut->setWidget(m_bracket);
    m_tabs->setObjectName("eventTabs");
    m_tabs->addTab(m_players, {});
    m_tabs->addTab(m_round, tr("Rounds"));
    m_tabs->addTab(m_standings, tr("Standings"));
    m_tabs->addTab(cut, tr("Top cut"));

    auto* view = new QWidget;
    auto* layout = new QVBoxLayout(view);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addLayout(head);
    layout->addWidget(m_nextStep);
    layout->addWidget(m_tabs, 1);
    return view;
}

QVariantMap TournamentPage::saveState() const
{
    return {{"event", m_events->currentData()},
            {"tab", m_players->inspector().currentIndex()},
            {"view", m_tabs->currentIndex()}};
}

void TournamentPage::restoreState(const QVariantMap& state)
{
    m_desk->open(state.value("event").toLongLong());
    m_players->inspector().setCurrentIndex(state.value("tab").toInt());
    if (const int view = state.value("view").toInt(); m_tabs->isTabVisible(view))
        m_tabs->setCurrentIndex(view);
}

void TournamentPage::showEvent(QShowEvent* /*event*/)
{
    m_desk->reload();
    m_commands.review();
}

void TournamentPage::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->hasUrls() || event->mimeData()->hasText())
        event->acceptProposedAction();
}

void TournamentPage::dropEvent(QDropEvent* event)
{
    const QStringList paths = localPathsIn(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the program that the files came from isn't kept waiting by a dialog.
    QTimer::singleShot(0, this, [this, paths, text = event->mimeData()->text()] {
        if (!m_desk->current())
            editEvent({});
        if (m_desk->current() && paths.isEmpty())
            m_desk->registerText(text);
        else if (m_desk->current())
            m_desk->registerFiles(paths);
    });
}

void TournamentPage::refresh()
{
    const Tournament* current = m_desk->current();
    const events::Competition& competition = m_desk->competition();
    const bool hasRounds = !competition.rounds.isEmpty();
    m_events->clear();
    for (const Tournament& each : m_desk->tournaments()) {
        const bool isNamesake = std::ranges::count(m_desk->tournaments(), each.name, &Tournament::name) > 1;
        m_events->addItem(isNamesake ? each.name + " · " + stationery::longDate(each.date) : each.name, each.id);
    }
    if (current) {
        const QString particulars = stationery::longDate(current->date) + " · " + nameOf(current->format) +
                                    (hasRounds ? " · " + structureOf(competition) : QString());
        m_events->setCurrentIndex(m_events->findData(current->id));
        m_particulars->setText(particulars);
        m_particulars->setToolTip(particulars + '\n' + summaryOf(current->format));
    }
    m_views->setCurrentIndex(current ? 1 : 0);
    m_nextStep->refresh();

    const bool hadFinished = std::exchange(m_isFinished, stageOf(competition) == events::Stage::Finished);
    {
        const QSignalBlocker quiet(m_tabs);
        const int tab = !hasRounds                                                       ? PlayersTab
                        : m_isFinished && !hadFinished                                   ? StandingsTab
                        : m_tabs->currentIndex() == CutTab && !competition.hasCutBegun() ? RoundsTab
                                                                                         : m_tabs->currentIndex();
        m_tabs->setTabText(PlayersTab, fill(tr("Players (%1)"), competition.players.size()));
        m_tabs->setTabVisible(RoundsTab, hasRounds);
        m_tabs->setTabVisible(StandingsTab, hasRounds);
        m_tabs->setTabVisible(CutTab, competition.hasCutBegun());
        m_tabs->setCurrentIndex(tab);
    }
    refreshTab();
}

void TournamentPage::refreshTab()
{
    const int tab = m_tabs->currentIndex();
    // The round is cheap to follow; the other tabs wait until they are in sight.
    m_round->refresh();
    if (tab == PlayersTab)
        m_players->refresh();
    else if (tab == StandingsTab)
        m_standings->showCompetition(m_desk->competition());
    else if (tab == CutTab)
        m_bracket->showCompetition(m_desk->competition());

    const QString printed = tab == PlayersTab ? "printSheets" : tab == RoundsTab ? "printByName" : "printStandings";
    for (QAction* action : m_commands.named({"printSheets", "printByName", "printStandings"}))
        action->setShortcut(action->objectName() == printed ? QKeySequence(QKeySequence::Print) : QKeySequence());
    m_commands.review();
}

void TournamentPage::showRound(int round, int table)
{
    if (round > m_desk->competition().roundCount())
        return;
    m_tabs->setCurrentIndex(RoundsTab);
    m_round->showRound(round, table);
}

void TournamentPage::editEvent(const Tournament& tournament)
{
    if (const auto edited = askTournament(this, m_workspace, tournament))
        m_desk->save(*edited);
}

} // namespace everzone
