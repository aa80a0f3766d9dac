#include "app/gui/table/screen/table_screen.h"

#include "app/gui/table/board/phase_strip.h"
#include "app/gui/table/board/table_view.h"
#include "app/gui/table/screen/prompt_bar.h"
#include "app/gui/table/screen/side_panel.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"

#include <QBoxLayout>
#include <QToolButton>

#include <algorithm>

namespace everzone {

TableScreen::TableScreen(Workspace& workspace, QAction* leave)
    : m_workspace(workspace),
      m_tools(new QHBoxLayout),
      m_middle(new QHBoxLayout),
      m_phases(new PhaseStrip),
      m_table(new TableView(workspace.faces())),
      m_sidePanel(new SidePanel(workspace.faces())),
      m_promptBar(new PromptBar)
{
    m_tools->setSpacing(4);
    addTool(makeToolButton(leave, true));
    m_tools->addSpacing(4);
    m_tools->addWidget(m_phases, 100);
    m_tools->addStretch(1);

    m_middle->setSpacing(10);
    m_middle->addWidget(m_table, 1);
    m_middle->addWidget(m_sidePanel);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 6, 10, 8);
    layout->setSpacing(6);
    layout->addLayout(m_tools);
    layout->addLayout(m_middle, 1);
    layout->addWidget(m_promptBar);
    setFocusProxy(m_table);
    connect(m_table, &TableView::cardPointedAt, m_sidePanel, &SidePanel::enlarge);
    connect(m_table, &TableView::seatPointedAt, m_sidePanel, &SidePanel::explain);
}

void TableScreen::addTool(QWidget* tool)
{
    // A click leaves the keyboard on the table, where Space picks a card.
    tool->setFocusPolicy(Qt::TabFocus);
    m_tools->addWidget(tool);
}

void TableScreen::addPage(QWidget* page)
{
    m_page = page;
    m_middle->addWidget(page, 1);
    page->hide();
}

void TableScreen::showPage(bool shown)
{
    if (shown != m_page->isHidden())
        return;
    // Hiding comes first, or the window would grow to hold both.
    m_page->hide();
    for (QWidget* part : QWidgetList{m_phases, m_table, m_sidePanel})
        part->setVisible(!shown);
    m_page->setVisible(shown);
    setFocusProxy(shown ? m_page : m_table);
    setFocus();
}

void TableScreen::present(const Match& match, const Scene& scene, const Prompt& prompt, const Deck* ownDeck)
{
    // A match that is reviewed, or played on from a review, knows its decks only by their names.
    if (!ownDeck && scene.viewpoint.seat >= 0) {
        const QList<Deck>& decks = m_workspace.decks();
        const auto named = std::ranges::find(decks, match.players[scene.viewpoint.seat].name, &Deck::name);
        ownDeck = named == decks.end() ? nullptr : &*named;
    }
    m_phases->present(scene);
    m_sidePanel->present(match, scene, ownDeck);
    m_promptBar->present(prompt);
    m_table->present(scene, prompt);
}

Match TableScreen::withPictures(Match match) const
{
    for (Card& card : match.cards) {
        if (const Card* own = m_workspace.catalogue().find(card.code))
            card.picture = own->picture;
    }
    return match;
}

} // namespace everzone
