#include "app/gui/shell/page_host.h"

#include "app/gui/packs/expansion_offer.h"
#include "app/gui/shell/notices.h"
#include "app/gui/shell/pages.h"
#include "app/gui/table/trial_dialog.h"
#include "app/gui/workspace/first_start.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/undo_history.h"
#include "app/gui/workspace/workspace.h"
#include "app/gui/workspace/write_queue.h"

#include <QApplication>
#include <QBoxLayout>
#include <QMessageBox>
#include <QStackedWidget>
#include <QToolButton>
#include <QUndoStack>

namespace everzone {
namespace {

const QString currentPageKey = "current";

} // namespace

PageHost::PageHost(Workspace& workspace, QVariantMap states)
    : m_workspace(workspace), m_states(std::move(states)), m_stack(new QStackedWidget), m_banner(new ErrorBanner)
{
    auto* column = new QVBoxLayout;
    column->addWidget(m_banner);
    column->addWidget(new ExpansionOffer(workspace));
    column->addWidget(m_stack, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(makeRail());
    row->addLayout(column, 1);

    auto* toast = new Toast(this);
    connect(&workspace, &Workspace::notified, toast, &Toast::showMessage);
    connect(&workspace.undoStack(), &QUndoStack::indexChanged, toast, &Toast::withdrawUndo);
    connect(this, &PageHost::pageShown, toast, &QWidget::hide);
    connect(toast, &Toast::undoWanted, &workspace.undoStack(), &QUndoStack::undo);
    connect(&workspace, &Workspace::failed, this, &PageHost::showError);
    connect(m_banner, &ErrorBanner::restoreWanted, this, &PageHost::restoreWanted);
    connect(&workspace.navigator(), &Navigator::requested, this, &PageHost::go);

    hideStarterWhenOwnCardsCome(workspace, this);

    const QString last = m_states.value(currentPageKey).toString();
    showPage(m_railButtons.contains(last) ? last : pageEntries().first().id);
}

QVariantMap PageHost::saveState() const
{
    QVariantMap states = m_states;
    states[currentPageKey] = m_currentId;
    for (auto page = m_pages.begin(); page != m_pages.end(); ++page)
        states[page.key()] = page.value()->saveState();
    return states;
}

void PageHost::showPage(const QString& id)
{
    if (!m_pages.contains(id)) {
        Page* page = makePage(id, m_workspace);
        m_pages.insert(id, page);
        m_stack->addWidget(page);
        page->restoreState(m_states.value(id).toMap());
    }
    m_currentId = id;
    m_workspace.history().setPageId(id);
    m_stack->setCurrentWidget(m_pages[id]);
    m_railButtons[id]->setChecked(true);
    // The keyboard follows to the page, unless it is walking along the rail.
    Page* shown = m_pages[id];
    if (!m_railButtons[id]->hasFocus() && (shown->focusProxy() || !shown->isAncestorOf(QApplication::focusWidget())))
        shown->setFocus();
    emit pageShown();
}

QWidget* PageHost::makeRail()
{
    auto* rail = new QFrame;
    rail->setObjectName("rail");
    rail->setFixedWidth(84);
    auto* buttons = new QVBoxLayout(rail);
    buttons->setContentsMargins(4, 8, 5, 8);
    buttons->setSpacing(4);
    for (const PageEntry& entry : pageEntries()) {
        auto* button = new QToolButton;
        button->setObjectName("rail-" + entry.id);
        button->setText(entry.title);
        button->setIcon(m_railButtons.isEmpty() ? icon("logo", colours().accent) : icon(entry.id));
        button->setIconSize({26, 26});
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        connect(button, &QToolButton::clicked, this, [this, id = entry.id] { showPage(id); });
        buttons->addWidget(button);
        m_railButtons.insert(entry.id, button);
    }
    buttons->addStretch();
    auto* waiting = new WaitingSign;
    buttons->addWidget(waiting);
    waiting->showCount(m_workspace.writeQueue().waitingCount());
    connect(&m_workspace.writeQueue(), &WriteQueue::waitingChanged, waiting, &WaitingSign::showCount);
    connect(waiting, &WaitingSign::appeared, this, [this](const QString& why) { m_workspace.notify(why); });
    return rail;
}

void PageHost::go(const Destination& destination)
{
    if (destination.place == Destination::Place::TryCard) {
        showTrialTable(this, m_workspace, *destination.card);
        return;
    }
    showPage(pageIdOf(destination.place));
    currentPage()->arrive(destination);
}

void PageHost::withdrawError(const Error& error)
{
    m_banner->withdraw(error);
}

void PageHost::showError(const Error& error)
{
    m_banner->showError(error);
    // A dialog may be covering the banner.
    if (QWidget* dialog = QApplication::activeModalWidget(); dialog && !qobject_cast<QMessageBox*>(dialog)) {
        auto* box =
            new QMessageBox(QMessageBox::Warning, dialog->windowTitle(), error.text(), QMessageBox::Close, dialog);
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
    }
}

} // namespace everzone
