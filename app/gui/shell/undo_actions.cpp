#include "app/gui/shell/undo_actions.h"

#include "app/gui/shell/page_host.h"
#include "app/gui/shell/pages.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"

#include <QAction>

namespace everzone {
namespace {

QString menuText(const QString& step)
{
    constexpr int longest = 60;
    return withoutMnemonics(step.size() > longest ? step.left(longest) + u'…' : step);
}

} // namespace

UndoActions::UndoActions(QWidget* menu, Workspace& workspace, PageHost& pages)
    : QObject(menu),
      m_workspace(workspace),
      m_pages(pages),
      m_undo(makeAction(menu, "undo", {}, "undo", QKeySequence::Undo, [this] { go(Direction::Undo); })),
      m_redo(makeAction(menu, "redo", {}, "redo", {}, [this] { go(Direction::Redo); }))
{
    m_redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    connect(&workspace.undoStack(), &QUndoStack::indexChanged, this, &UndoActions::updateActions);
    connect(&workspace.history(), &UndoHistory::failed, this, [this](const Error& error) { m_failure = error; });
    connect(&pages, &PageHost::pageShown, this, &UndoActions::followPage);
    followPage();
}

void UndoActions::followPage()
{
    connect(m_pages.currentPage(), &Page::undoActionChanged, this, &UndoActions::followPage, Qt::UniqueConnection);
    for (const Direction direction : {Direction::Undo, Direction::Redo}) {
        if (const QAction* own = pagesOwn(direction))
            connect(own, &QAction::changed, this, &UndoActions::updateActions, Qt::UniqueConnection);
    }
    updateActions();
}

void UndoActions::updateActions()
{
    if (pagesOwn(Direction::Undo)) {
        for (const auto& [action, direction] : {std::pair{m_undo, Direction::Undo}, {m_redo, Direction::Redo}}) {
            const QAction* own = pagesOwn(direction);
            action->setEnabled(own && own->isEnabled());
            action->setText(own ? own->text() : tr("&Redo"));
        }
        return;
    }
    const QUndoStack& stack = m_workspace.undoStack();
    m_undo->setEnabled(stack.canUndo());
    m_undo->setText(stack.canUndo() ? fill(tr("&Undo: %1"), menuText(stack.undoText())) : tr("&Undo"));
    m_redo->setEnabled(stack.canRedo());
    m_redo->setText(stack.canRedo() ? fill(tr("&Redo: %1"), menuText(stack.redoText())) : tr("&Redo"));
}

QAction* UndoActions::pagesOwn(Direction direction) const
{
    const Page* page = m_pages.currentPage();
    return direction == Direction::Undo ? page->undoAction() : page->redoAction();
}

void UndoActions::go(Direction direction)
{
    if (pagesOwn(Direction::Undo)) {
        if (QAction* own = pagesOwn(direction))
            own->trigger();
        return;
    }
    UndoHistory& history = m_workspace.history();
    const UndoHistory::Step step = direction == Direction::Undo ? history.nextUndo() : history.nextRedo();
    bringIntoSight(step);
    if (!(direction == Direction::Undo ? history.undo() : history.redo()))
        return;
    if (const auto failure = std::exchange(m_failure, {}); failure && failure->id != "changed-elsewhere")
        m_pages.withdrawError(*failure);
    m_workspace.notify(report(direction, step));
}

void UndoActions::bringIntoSight(const UndoHistory::Step& step)
{
    // The start page shows nothing of the library.
    if (step.pageId.isEmpty() || step.pageId == m_pages.currentPageId() || step.pageId == pageEntries().first().id)
        return;
    if (step.pageId == pageIdOf(Destination::Place::Decks) && m_workspace.deck(step.deckId))
        m_workspace.navigator().go({.place = Destination::Place::Decks, .deckId = step.deckId});
    else
        m_pages.showPage(step.pageId);
}

QString UndoActions::report(Direction direction, const UndoHistory::Step& step) const
{
    const bool isUndo = direction == Direction::Undo;
    if (const Deck* deck = m_workspace.deck(step.deckId))
        return fill(isUndo ? tr("Undid “%1” in the deck %2.") : tr("Redid “%1” in the deck %2."), step.text,
                    deck->name);
    return fill(isUndo ? tr("Undid “%1”.") : tr("Redid “%1”."), step.text);
}

} // namespace everzone
