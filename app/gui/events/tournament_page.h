#pragma once

#include "app/gui/workspace/page.h"
#include "app/render/documents/event_documents.h"

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace everzone {

class EventDesk;
class EventInspector;
class RosterView;
class Workspace;

/// The organiser's desk: events, their registered lists with verdicts, and what to print. It takes dropped files,
/// folders and text.
class TournamentPage : public Page {
    Q_OBJECT

public:
    explicit TournamentPage(Workspace& workspace);

    QVariantMap saveState() const override;
    void restoreState(const QVariantMap& state) override;
    void arrive(const Destination& /*destination*/) override {}
    QList<QAction*> menuActions() const override { return m_menu; }

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// What must be there for an action to make sense.
    enum class Need { Nothing, Event, EventAndDecks, Lists, ReadableLists, Selection };

    void addCommand(Need need, const QString& name, const QString& text, const QString& iconName,
                    const QKeySequence& shortcut, const std::function<void()>& triggered);
    void addEventCommands();
    void addListCommands();
    void addOutputCommands();
    QAction* command(const QString& name) const;
    QPushButton* buttonFor(const QString& name, bool isPrimary = false) const;
    QPushButton* menuButton(const QString& name, const QString& text, const QString& iconName,
                            const QStringList& commands);
    QWidget* makeEventView();

    void refresh();
    void enableCommands();
    void editEvent(const Tournament& tournament);
    void showDocument(const QString& title, Document (*make)(const Tournament&, const Roster&, Paper, Progress&));
    void saveCsv(const QString& title, const QList<QStringList>& rows);

    Workspace& m_workspace;
    EventDesk* m_desk;
    QComboBox* m_events;
    QLabel* m_particulars;
    RosterView* m_roster;
    EventInspector* m_inspector;
    QStackedWidget* m_views;
    QStackedWidget* m_lists;
    QList<QAction*> m_menu;
    QList<std::pair<Need, QAction*>> m_needs;
};

} // namespace everzone
