#pragma once

#include "app/gui/decks/parts/deck_panel.h"

class QLabel;

namespace everzone {

class ChartView;

/// For each of the deck's locations, the army that a typical hand fields there.
class ArmiesPanel : public DeckPanel {
    Q_OBJECT

public:
    explicit ArmiesPanel(OpenDeck& deck);

protected:
    void refresh() override;

private:
    ChartView* m_chart;
    QTreeWidget* m_table;
    QLabel* m_canFight;
};

} // namespace everzone
