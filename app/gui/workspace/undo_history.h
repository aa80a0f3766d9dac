#pragma once

#include "core/base/result.h"
#include "database/change.h"

#include <QUndoStack>

#include <functional>

namespace everzone {

class LibraryMirror;

/// The one history of what the user did to the library, and of where they did it.
class UndoHistory : public QObject {
    Q_OBJECT

public:
    struct Step {
        QString text;
        QString pageId;
        qint64 deckId = 0; ///< The deck that it edited, if it did only that.
    };

    explicit UndoHistory(LibraryMirror& mirror) : m_mirror(mirror) {}

    QUndoStack& stack() { return m_stack; }
    /// The page that later steps are made on.
    void setPageId(const QString& id) { m_pageId = id; }

    /// Adds a change that has been stored. Edits of one deck or card in quick succession with the same `mergeKey` are
    /// one step.
    void record(const QString& text, Change change, const QString& mergeKey);
    /// Adds something else that has been done.
    void record(const QString& text, std::function<Status()> undo, std::function<Status()> redo);

    Step nextUndo() const { return stepAt(m_stack.index() - 1); }
    Step nextRedo() const { return stepAt(m_stack.index()); }
    /// Say whether there was a step, and it was stored.
    bool undo();
    bool redo();

signals:
    void failed(const everzone::Error& error);

private:
    class Command;
    class ChangeCommand;
    Step stepAt(int index) const;
    void push(QUndoCommand* command);

    LibraryMirror& m_mirror;
    QUndoStack m_stack;
    QString m_pageId;
    /// While set, the stack moves without touching the library.
    bool m_movesStackOnly = false;
    bool m_hasFailed = false;
};

} // namespace everzone
