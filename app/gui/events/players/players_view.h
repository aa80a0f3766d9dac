#pragma once

#include <QStackedWidget>

namespace everzone {

class EventCommands;
class EventDesk;
class EventInspector;
class RosterView;
class Workspace;

/// Who plays and with what: the roster, one list beside it, and all that adds, mends or removes a player or a list.
class PlayersView : public QStackedWidget {
    Q_OBJECT

public:
    PlayersView(Workspace& workspace, EventDesk& desk, EventCommands& commands);

    void refresh();
    void focusSearch();
    EventInspector& inspector() const { return *m_inspector; }

signals:
    /// Players or lists have come in, and should be seen.
    void added();

private:
    void addIntakeCommands();
    void addRowCommands();
    QWidget* makeFilledView();
    void showCurrent();

    void addPlayers();
    void mendList();
    void toggleDrop();
    void removeSelected();

    Workspace& m_workspace;
    EventDesk& m_desk;
    EventCommands& m_commands;
    RosterView* m_roster;
    EventInspector* m_inspector;
};

} // namespace everzone
