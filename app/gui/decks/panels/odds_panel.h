#pragma once

#include "app/gui/decks/parts/deck_panel.h"
#include "core/decks/odds.h"

class QLabel;
class QLineEdit;
class QSpinBox;

namespace everzone {

/// The exact odds of drawing the cards that a search finds, or those selected in the deck, hand by hand.
class OddsPanel : public DeckPanel {
    Q_OBJECT

public:
    explicit OddsPanel(OpenDeck& deck);

    /// The selection counts while there is no search. Selecting cards while the panel is on show ends the search.
    void setSelection(const DeckLines& lines);

protected:
    void refresh() override;

private:
    QLayout* makeExamples();
    void showOdds(const std::vector<HandOdds>& hands, const QString& explanation, bool isFault = false);

    DeckLines m_selection;
    QLineEdit* m_query;
    QSpinBox* m_atLeast;
    QLabel* m_chance;
    QLabel* m_explanation;
    QTreeWidget* m_table;
};

} // namespace everzone
