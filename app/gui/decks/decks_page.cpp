#include "app/gui/decks/decks_page.h"

#include "app/gui/decks/deck_actions.h"
#include "app/gui/decks/deck_shelf.h"
#include "app/gui/decks/deck_workshop.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"

#include <QMenu>
#include <QStackedLayout>

namespace everzone {

DecksPage::DecksPage(Workspace& workspace)
    : m_workspace(workspace),
      m_actions(new DeckActions(this, workspace)),
      m_back(
          makeAction(this, "back-to-shelf", tr("All decks"), "back", Qt::ALT | Qt::Key_Left, [this] { showShelf(); })),
      m_search(makeAction(this, "search-decks", tr("Search"), "search", QKeySequence::Find,
                          [this] { isBuilding() ? m_workshop->focusSearch() : m_shelf->focusSearch(); })),
      m_buildMenu(new QMenu(tr("Build"), this)),
      m_views(new QStackedLayout(this)),
      m_shelf(new DeckShelf(workspace, *m_actions))
{
    m_back->setIconText(tr("Decks"));
    m_views->addWidget(m_shelf);
    connect(m_actions, &DeckActions::deckMade, this, &DecksPage::open);
    connect(m_shelf, &DeckShelf::deckChosen, this, &DecksPage::open);
    connect(m_shelf, &DeckShelf::currentDeckChanged, this, &DecksPage::updateActions);
    updateActions();
}

QVariantMap DecksPage::saveState() const
{
    return {{"deck", isBuilding() ? m_workshop->deckId() : 0},
            {"workshop", m_workshop ? m_workshop->saveState() : m_workshopState}};
}

void DecksPage::restoreState(const QVariantMap& state)
{
    m_workshopState = state.value("workshop").toMap();
    open(state.value("deck").toLongLong());
}

void DecksPage::arrive(const Destination& destination)
{
    if (destination.place == Destination::Place::NewDeck)
        m_actions->create->trigger();
    else
        open(destination.deckId);
}

QList<QAction*> DecksPage::menuActions() const
{
    const DeckActions& all = *m_actions;
    return {all.create,
            all.importFiles,
            all.paste,
            nullptr,
            m_back,
            m_search,
            m_buildMenu->menuAction(),
            nullptr,
            all.goldfish,
            all.manyGoldfish,
            all.play,
            all.advice,
            all.bestDeck,
            all.bestReply,
            all.exportDeck,
            nullptr,
            all.rename,
            all.duplicate,
            all.remove,
            nullptr,
            all.editFormats};
}

DeckWorkshop& DecksPage::workshop()
{
    if (!m_workshop) {
        m_workshop = new DeckWorkshop(m_workspace, *m_actions, m_back);
        m_workshop->restoreState(m_workshopState);
        m_views->addWidget(m_workshop);
        for (QAction* action : m_workshop->menuActions())
            action ? m_buildMenu->addAction(action) : void(m_buildMenu->addSeparator());
        connect(m_workshop, &DeckWorkshop::deckGone, this, [this] {
            if (isBuilding())
                showShelf();
        });
    }
    return *m_workshop;
}

bool DecksPage::isBuilding() const
{
    return m_views->currentWidget() != m_shelf;
}

void DecksPage::open(qint64 id)
{
    if (!m_workspace.deck(id)) {
        showShelf();
        return;
    }
    workshop().open(id);
    m_views->setCurrentWidget(m_workshop);
    m_workshop->setFocus();
    updateActions();
}

void DecksPage::showShelf()
{
    const qint64 id = m_workshop ? m_workshop->deckId() : 0;
    m_views->setCurrentWidget(m_shelf);
    if (id != 0)
        m_workshop->open(0);
    m_shelf->focusDeck(id);
    updateActions();
}

void DecksPage::updateActions()
{
    m_actions->setDeck(isBuilding() ? m_workshop->deckId() : m_shelf->currentDeck());
    m_back->setEnabled(isBuilding());
    m_buildMenu->menuAction()->setEnabled(isBuilding());
}

} // namespace everzone
