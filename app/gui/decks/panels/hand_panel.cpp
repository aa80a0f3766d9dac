#include "app/gui/decks/panels/hand_panel.h"

#include "app/gui/decks/parts/face_list.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QRandomGenerator>
#include <QToolButton>

namespace everzone {

HandPanel::HandPanel(OpenDeck& deck)
    : DeckPanel(deck),
      m_deal(makeAction(this, "deal-hand", tr("New hand"), "dice", {}, [this] { deal(); })),
      m_mulligan(makeAction(this, "sample-mulligan", tr("Mulligan"), "refresh", {},
                            [this] {
                                m_hand->mulligan();
                                showHand();
                            })),
      m_summary(makeParagraph({}, TextRole::Muted)),
      m_faces(new FaceList("sample-hand", tr("Sample hand"), deck.workspace().faces(), 4, 3))
{
    m_summary->setObjectName("hand-summary");
    m_faces->setSelectionMode(QAbstractItemView::NoSelection);
    m_deal->setEnabled(false);
    m_mulligan->setEnabled(false);
    auto* top = new QHBoxLayout;
    top->addWidget(m_summary, 1);
    top->addWidget(makeToolButton(m_mulligan, true));
    top->addWidget(makeToolButton(m_deal, true));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(top);
    layout->addWidget(m_faces, 1);
}

void HandPanel::refresh()
{
    if (!m_hand || m_dealtFrom != openDeck().deck().lines || !m_catalogue.isSameSnapshot(openDeck().catalogue()))
        deal();
}

void HandPanel::showEvent(QShowEvent* event)
{
    DeckPanel::showEvent(event);
    showHand();
}

void HandPanel::hideEvent(QHideEvent* event)
{
    m_deal->setEnabled(false);
    m_mulligan->setEnabled(false);
    DeckPanel::hideEvent(event);
}

void HandPanel::deal()
{
    m_catalogue = openDeck().catalogue();
    m_dealtFrom = openDeck().deck().lines;
    m_hand.emplace(openDeck().deck(), m_catalogue, QRandomGenerator::global()->generate64());
    showHand();
}

void HandPanel::showHand()
{
    std::vector<const Card*> cards = m_hand->cards();
    const int drawn = int(cards.size());
    std::ranges::sort(cards, {}, [](const Card* card) { return std::tie(card->kind, card->resources, card->code); });
    if (m_hand->leader())
        cards.insert(cards.begin(), m_hand->leader());
    m_faces->setCards(cards);
    m_deal->setEnabled(drawn > 0);
    m_mulligan->setEnabled(m_hand->canMulligan());

    QStringList units;
    for (const Terrain terrain : allTerrains)
        units << fill("%1 %2", nameOf(terrain), m_hand->unitsFor(terrain));
    const QString size = m_hand->mulligans() == 0
                             ? tr("First hand: %n card(s)", nullptr, drawn)
                             : fill(tr("Mulligan %1: %n card(s)", nullptr, drawn), m_hand->mulligans());
    m_summary->setText(drawn == 0 ? tr("Add units and supports to draw a hand.") : size + u'\n' + units.join(" · "));
}

} // namespace everzone
