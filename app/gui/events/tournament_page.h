#pragma once

#include "app/gui/events/event_commands.h"
#include "app/gui/workspace/page.h"
#include "app/render/documents/event_documents.h"

class QComboBox;
class QLabel;
class QStackedWidget;
class QTabWidget;

namespace everzone {

class BracketView;
class EventDesk;
class NextStepBar;
class PlayersView;
class RoundView;
class StandingsView;
class Workspace;

/// The organiser's desk: an event from its players' lists to the final standings. It takes dropped files, folders and
/// text.
class TournamentPage : public Page {
    Q_OBJECT

public:
    explicit TournamentPage(Workspace& workspace);
    ~TournamentPage() override;

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap& state) override;
    void arrive(const Destination& /*destination*/) override {}
    QList<QAction*> menuActions() const override;

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum Tab { PlayersTab, RoundsTab, StandingsTab, CutTab };

    void addEventCommands();
    QWidget* makeEventView();
    void refresh();
    void refreshTab();
    void showRound(int round, int table = 0);
    void editEvent(const Tournament& tournament);

    Workspace& m_workspace;
    EventDesk* m_desk;
    EventCommands m_commands;
    QComboBox* m_events;
    QLabel* m_particulars;
    QStackedWidget* m_views;
    QTabWidget* m_tabs;
    PlayersView* m_players;
    RoundView* m_round;
    NextStepBar* m_nextStep;
    BracketView* m_bracket;
    StandingsView* m_standings = nullptr;
    bool m_isFinished = false;
};

} // namespace everzone
