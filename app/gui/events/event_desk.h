#pragma once

#include "core/events/roster.h"

#include <QObject>

class QWidget;

namespace everzone {

class Workspace;

/// The library's events and the roster of the one in hand, and every edit of them as an undo step.
class EventDesk : public QObject {
    Q_OBJECT

public:
    /// Progress is shown over `page`.
    EventDesk(Workspace& workspace, QWidget* page);

    const QList<Tournament>& tournaments() const { return m_tournaments; }
    /// Null if there are none. The pointer holds until the next change.
    const Tournament* current() const;
    const Roster& roster() const { return m_roster; }

    /// Reads the library again. If there is no event of that id, the latest is taken.
    void open(qint64 id);
    void reload() { open(m_currentId); }

    /// Adds the event if it has no id yet.
    void save(Tournament tournament);
    void removeCurrent();

    void registerFiles(const QStringList& paths);
    void registerText(const QString& text);
    void registerLists(QList<Registration> lists);
    void renamePlayer(const Registration& list, const QString& player);
    void remove(const QList<Registration>& lists);

signals:
    void changed();
    void registered(qint64 firstListId);

private:
    Workspace& m_workspace;
    QWidget* m_page;
    QList<Tournament> m_tournaments;
    qint64 m_currentId = 0;
    QList<Registration> m_lists;
    Roster m_roster;
};

} // namespace everzone
