#pragma once

#include "app/gui/workspace/undo_history.h"

class QAction;

namespace everzone {

class PageHost;
class Workspace;

/// Undo and Redo of the Edit menu. They act on what is in sight: the page's own undo if it has one, else the library's
/// history, whose step is first brought into sight and then named.
class UndoActions : public QObject {
    Q_OBJECT

public:
    UndoActions(QWidget* menu, Workspace& workspace, PageHost& pages);

private:
    enum class Direction { Undo, Redo };

    void followPage();
    void updateActions();
    QAction* pagesOwn(Direction direction) const;
    void go(Direction direction);
    void bringIntoSight(const UndoHistory::Step& step);
    QString report(Direction direction, const UndoHistory::Step& step) const;

    Workspace& m_workspace;
    PageHost& m_pages;
    QAction* m_undo;
    QAction* m_redo;
    /// The error that the last try gave, which a try that works makes untrue.
    std::optional<Error> m_failure;
};

} // namespace everzone
