#pragma once

#include "app/gui/decks/parts/deck_panel.h"

class QLabel;

namespace everzone {

/// What the collection lacks for this deck, and which of its copies other decks use too.
class MissingPanel : public DeckPanel {
    Q_OBJECT

public:
    explicit MissingPanel(OpenDeck& deck);

    QAction* copyAction() const { return m_copy; }

protected:
    void refresh() override;

private:
    void copyShoppingList();

    QAction* m_copy;
    QLabel* m_summary;
    QTreeWidget* m_table;
};

} // namespace everzone
