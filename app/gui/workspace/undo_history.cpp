#include "app/gui/workspace/undo_history.h"

#include "app/gui/workspace/library_mirror.h"

#include <QElapsedTimer>
#include <QScopedValueRollback>
#include <QTimer>

namespace everzone {
namespace {

constexpr int mergeMilliseconds = 2000;

/// Lets the earlier edit end where the later one does, if the later one takes up the same single value.
template <typename T>
bool continueEdit(QList<Edit<T>>& earlier, const QList<Edit<T>>& later, bool (*isSame)(const T&, const T&))
{
    if (earlier.size() != 1 || later.size() != 1 || !earlier[0].after || !later[0].before || !later[0].after ||
        !isSame(*earlier[0].after, *later[0].before))
        return false;
    earlier[0].after = later[0].after;
    return true;
}

bool isOneEdit(const Change& change)
{
    return change.cards.size() + change.decks.size() == 1 && change.sets.isEmpty() && change.formats.isEmpty() &&
           change.settings.isEmpty() && change.pictures.isEmpty();
}

qint64 editedDeckOf(const Change& change)
{
    const Edit<Deck> edit = change.decks.value(0);
    return isOneEdit(change) && edit.before && edit.after ? edit.after->id : 0;
}

} // namespace

class UndoHistory::Command : public QUndoCommand {
public:
    Command(UndoHistory& history, const QString& text, std::function<Status()> undo, std::function<Status()> redo,
            qint64 deckId = 0)
        : QUndoCommand(text.simplified()),
          m_history(history),
          m_undo(std::move(undo)),
          m_redo(std::move(redo)),
          m_pageId(history.m_pageId),
          m_deckId(deckId)
    {
    }

    void undo() override { move(m_undo, &QUndoStack::redo); }
    void redo() override { move(m_redo, &QUndoStack::undo); }
    Step step() const { return {text(), m_pageId, m_deckId}; }

private:
    /// A QUndoStack moves on whatever happens, so after a failure that may pass (a full disk) it is moved back.
    void move(const std::function<Status()>& store, void (QUndoStack::*moveBack)())
    {
        const Status stored = m_history.m_movesStackOnly ? Status() : store();
        if (stored)
            return;
        m_history.m_hasFailed = true;
        emit m_history.failed(stored.error());
        if (stored.error().id == "changed-elsewhere" || stored.error().id == "name-taken") {
            setObsolete(true);
            return;
        }
        QTimer::singleShot(0, &m_history, [&history = m_history, moveBack] {
            const QScopedValueRollback quiet(history.m_movesStackOnly, true);
            (history.m_stack.*moveBack)();
        });
    }

    UndoHistory& m_history;
    std::function<Status()> m_undo;
    std::function<Status()> m_redo;
    QString m_pageId;
    qint64 m_deckId;
};

class UndoHistory::ChangeCommand : public Command {
public:
    ChangeCommand(UndoHistory& history, const QString& title, Change change, QString mergeKey)
        : Command(
              history, title, [this, &history] { return history.m_mirror.store(text(), m_change.inverse()); },
              [this, &history] { return history.m_mirror.store(text(), m_change); }, editedDeckOf(change)),
          m_change(std::move(change)),
          m_mergeKey(std::move(mergeKey))
    {
        m_age.start();
    }

    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* command) override
    {
        const auto& later = *static_cast<const ChangeCommand*>(command);
        if (later.m_mergeKey != m_mergeKey || m_age.hasExpired(mergeMilliseconds) || !isOneEdit(m_change) ||
            !isOneEdit(later.m_change))
            return false;
        if (!continueEdit<Card>(m_change.cards, later.m_change.cards,
                                [](const Card& a, const Card& b) { return a == b; }) &&
            !continueEdit<Deck>(m_change.decks, later.m_change.decks,
                                [](const Deck& a, const Deck& b) { return a.id == b.id; }))
            return false;
        m_age.restart();
        return true;
    }

private:
    Change m_change;
    QString m_mergeKey;
    QElapsedTimer m_age;
};

void UndoHistory::record(const QString& text, Change change, const QString& mergeKey)
{
    // The library keeps a picture for a month after its last card has gone, so a redo needs no copy in memory.
    change.pictures.clear();
    push(new ChangeCommand(*this, text, std::move(change), mergeKey));
}

void UndoHistory::record(const QString& text, std::function<Status()> undo, std::function<Status()> redo)
{
    push(new Command(*this, text, std::move(undo), std::move(redo)));
}

bool UndoHistory::undo()
{
    m_hasFailed = !m_stack.canUndo();
    m_stack.undo();
    return !m_hasFailed;
}

bool UndoHistory::redo()
{
    m_hasFailed = !m_stack.canRedo();
    m_stack.redo();
    return !m_hasFailed;
}

UndoHistory::Step UndoHistory::stepAt(int index) const
{
    const auto* command = dynamic_cast<const Command*>(m_stack.command(index));
    return command ? command->step() : Step{m_stack.text(index), m_pageId};
}

void UndoHistory::push(QUndoCommand* command)
{
    const QScopedValueRollback alreadyStored(m_movesStackOnly, true);
    m_stack.push(command);
}

} // namespace everzone
