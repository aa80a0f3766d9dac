#pragma once

#include "app/gui/decks/parts/deck_panel.h"
#include "core/decks/sample_hand.h"

class QLabel;

namespace everzone {

class FaceList;

/// A sample first hand of the deck, to mulligan or to deal again. A change of the deck's cards deals a new one.
class HandPanel : public DeckPanel {
    Q_OBJECT

public:
    explicit HandPanel(OpenDeck& deck);

    /// They work while the panel is on show.
    QList<QAction*> handActions() const { return {m_deal, m_mulligan}; }

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void deal();
    void showHand();

    Catalogue m_catalogue;
    DeckLines m_dealtFrom;
    std::optional<SampleHand> m_hand;
    QAction* m_deal;
    QAction* m_mulligan;
    QLabel* m_summary;
    FaceList* m_faces;
};

} // namespace everzone
