#include "app/gui/decks/panels/pool_panel.h"

#include "app/gui/cards/browser/card_browser.h"
#include "app/gui/decks/parts/deck_drag.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QMenu>
#include <QToolButton>

namespace everzone {

PoolPanel::PoolPanel(OpenDeck& deck)
    : DeckPanel(deck),
      m_browser(new CardBrowser(deck.workspace(), CardBrowser::Layout::Compact)),
      m_suited(makeChip("pool-suited", tr("Only cards that suit the deck"), "filter")),
      m_slotOnly(makeChip("pool-slot-only", tr("One kind of card"), "close")),
      m_toMaybe(makeAction(this, "add-to-maybe", tr("Add the pool's card to the maybe list"), "help",
                           Qt::CTRL | Qt::Key_M,
                           [this] { openDeck().add(m_browser->selectedCards(), 1, DeckPart::Maybe); }))
{
    setAcceptDrops(true);
    m_suited->setChecked(true);
    m_suited->setToolTip(tr("Cards of the deck's race or of none, that its format allows"));
    m_slotOnly->hide();
    auto* chips = new QHBoxLayout;
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(6);
    layout->addWidget(m_browser, 1);
    layout->addLayout(chips);
    chips->addWidget(m_suited);
    chips->addWidget(m_slotOnly);
    chips->addStretch();

    connect(m_suited, &QToolButton::toggled, this, &PoolPanel::filter);
    connect(m_slotOnly, &QToolButton::toggled, this, &PoolPanel::filter);
    connect(m_browser, &CardBrowser::cardActivated, this, [this](const Card& card) { add({&card}, 1); });
    connect(m_browser, &CardBrowser::copiesRequested, this,
            [this](int copies) { add(m_browser->selectedCards(), copies); });
    connect(m_browser, &CardBrowser::menuRequested, this, &PoolPanel::showMenu);
}

void PoolPanel::showOnly(Kind kind, Terrains terrain)
{
    m_slotKind = kind;
    m_slotTerrain = terrain;
    m_slotOnly->setText(terrain ? fill("%1: %2", pluralNameOf(kind), nameOf(terrain)) : pluralNameOf(kind));
    m_slotOnly->setChecked(true);
    m_browser->clearSearch();
    filter();
    if (!m_browser->shownCards().empty())
        m_browser->selectCard(m_browser->shownCards().front()->code);
    m_browser->focusCards();
}

void PoolPanel::focusSearch()
{
    m_browser->focusSearch();
}

QVariantMap PoolPanel::saveState() const
{
    return m_browser->saveState();
}

void PoolPanel::restoreState(const QVariantMap& state)
{
    m_browser->restoreState(state);
}

void PoolPanel::refresh()
{
    const OpenDeck& deck = openDeck();
    const Race race = deck.race();
    const bool isAnotherDeck = std::exchange(m_deckId, deck.deck().id) != deck.deck().id;
    if (isAnotherDeck || race != m_race || deck.format() != m_format) {
        m_race = race;
        m_format = deck.format();
        m_suited->setText(race == Race::None ? tr("Only cards that suit the deck")
                                             : fill(tr("Only %1 and neutral cards"), nameOf(race)));
        if (isAnotherDeck) {
            m_suited->setChecked(true);
            m_slotOnly->setChecked(false);
        }
        filter();
    }
    QHash<QString, int> copies;
    for (const DeckLine& line : deck.deck().lines)
        copies[line.code] = line.count;
    m_browser->setCopiesInDeck([copies](const Card& card) { return copies.value(card.code); });
}

void PoolPanel::filter()
{
    m_slotOnly->setVisible(m_slotOnly->isChecked());
    m_browser->setFixedFilter(
        [this, suited = m_suited->isChecked(), slotOnly = m_slotOnly->isChecked()](const Card& card) {
            return (!suited || openDeck().suits(card)) &&
                   (!slotOnly || (card.kind == m_slotKind && (!m_slotTerrain || card.terrain == m_slotTerrain)));
        });
}

void PoolPanel::add(const std::vector<const Card*>& cards, int copies)
{
    OpenDeck& deck = openDeck();
    deck.add(cards, copies);
    const int locations = copiesIn(linesOfKind(deck.deck().lines, Kind::Location, deck.catalogue()));
    if (copies > 0 && (m_slotKind != Kind::Location || locations >= locationsInDeck))
        m_slotOnly->setChecked(false);
}

void PoolPanel::showMenu(const QPoint& position)
{
    constexpr int severalCopies = 4;
    if (!m_browser->currentCard())
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const int copies : {1, severalCopies}) {
        menu->addAction(icon("add"), tr("Add %n copies", nullptr, copies), this,
                        [this, copies] { add(m_browser->selectedCards(), copies); });
    }
    menu->addAction(icon("remove"), tr("Remove a copy"), this, [this] { add(m_browser->selectedCards(), -1); });
    menu->addAction(icon("help"), tr("Add to the maybe list"), m_toMaybe, &QAction::trigger);
    menu->popup(position);
}

void PoolPanel::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(qobject_cast<const DeckDrag*>(event->mimeData()) != nullptr);
}

void PoolPanel::dropEvent(QDropEvent* event)
{
    if (const auto* drag = qobject_cast<const DeckDrag*>(event->mimeData())) {
        event->acceptProposedAction();
        openDeck().remove(drag->lines(), drag->part());
    }
}

} // namespace everzone
