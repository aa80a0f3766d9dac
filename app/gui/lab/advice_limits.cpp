#include "app/gui/lab/advice_limits.h"

#include "app/gui/lab/deck_limits.h"
#include "app/gui/lab/form_fields.h"
#include "app/gui/lab/opponents.h"
#include "app/gui/workspace/workspace.h"

#include <QBoxLayout>

namespace everzone {

AdviceLimits::AdviceLimits(Workspace& workspace, qint64 deckId)
    : m_workspace(workspace), m_deckId(deckId), m_limits(new DeckLimits(workspace, DeckLimits::KeptCards::Listed))
{
    auto* opponents = new OpponentPicker(workspace);
    opponents->setDeck(deckId);
    showCards();

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(fieldOf(tr("Opponents"), opponents), 2);
    layout->addWidget(m_limits, 3);

    connect(opponents, &OpponentPicker::choiceChanged, this, &AdviceLimits::changed);
    connect(m_limits, &DeckLimits::changed, this, &AdviceLimits::changed);
}

lab::SwapLimits AdviceLimits::limits() const
{
    return m_limits->limits();
}

void AdviceLimits::showCards()
{
    m_limits->setDeck(m_deckId, m_workspace.formatOf(*m_workspace.deck(m_deckId)));
}

} // namespace everzone
