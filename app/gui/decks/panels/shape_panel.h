#pragma once

#include "app/gui/decks/parts/deck_panel.h"

class QLabel;

namespace everzone {

class ChartView;

/// The deck at a glance: its resource curve, and its terrains set against its own battle deck.
class ShapePanel : public DeckPanel {
    Q_OBJECT

public:
    explicit ShapePanel(OpenDeck& deck);

protected:
    void refresh() override;

private:
    QLabel* m_warnings;
    ChartView* m_curve;
    ChartView* m_terrains;
    QLabel* m_hint;
};

} // namespace everzone
