#pragma once

#include "core/base/result.h"
#include "core/events/event.h"
#include "core/events/roster.h"

#include <QObject>
#include <QPointer>

class QWidget;

namespace everzone {

class Workspace;

/// The library's events and the whole of the one in hand, and every edit of them as an undo step.
class EventDesk : public QObject {
    Q_OBJECT

public:
    /// Progress is shown over `page`.
    EventDesk(Workspace& workspace, QWidget* page);

    const QList<Tournament>& tournaments() const { return m_tournaments; }
    /// Null if there are none. The pointer holds until the next change.
    const Tournament* current() const;
    const Roster& roster() const { return m_roster; }
    /// Empty if there are no events.
    const events::Event& inHand() const { return m_event; }
    const events::Competition& competition() const { return m_event.competition; }

    /// Reads the library again. If there is no event of that id, the latest is taken.
    void open(qint64 id);
    void reload() { open(m_currentId); }

    /// Has the desk follow the library even while its page is out of sight, for as long as `watcher` lives.
    void setWatcher(QObject* watcher) { m_watcher = watcher; }

    /// Stores what a step made of the event in hand as one undo step called `text`, or shows why it was refused.
    bool take(const QString& text, const Result<events::Event>& next);

    /// Adds the event if it has no id yet.
    void save(Tournament tournament);
    void removeCurrent();

    /// With `owner`, the lists are that player's, whatever name they bear.
    void registerFiles(const QStringList& paths, const QString& owner = {});
    void registerText(const QString& text);
    void registerLists(QList<Registration> lists, const QString& owner = {});
    void renamePlayer(const Registration& list, const QString& player);
    void remove(const QList<Registration>& lists);

signals:
    void changed();
    void registered(qint64 firstListId);

private:
    void follow();
    void adopt(const events::Event& next);

    Workspace& m_workspace;
    QWidget* m_page;
    QList<Tournament> m_tournaments;
    qint64 m_currentId = 0;
    events::Event m_event;
    Roster m_roster;
    QPointer<QObject> m_watcher;
    bool m_isStoring = false;
};

} // namespace everzone
