#pragma once

#include "app/gui/decks/parts/deck_panel.h"
#include "core/decks/deck_sections.h"

class QActionGroup;
class QLabel;

namespace everzone {

class CardNameBox;
class DeckView;

/// The deck itself: the slots of the leader and the battle deck, the quick-add box, and the other cards as a list or
/// as stacks.
class DeckColumn : public DeckPanel {
    Q_OBJECT

public:
    explicit DeckColumn(OpenDeck& deck);

    QList<QAction*> menuActions() const;
    QVariantMap saveState() const;
    void restoreState(const QVariantMap& state);

    /// Selects the lines, brings them into view and gives them the keyboard.
    void showLines(const DeckLines& lines);

signals:
    void slotChosen(everzone::Kind kind, everzone::Terrains terrain);
    /// The selected lines of the army deck.
    void selectionChanged(const everzone::DeckLines& lines);

protected:
    void refresh() override;

private:
    void makeLineActions();
    QLayout* makeToolRow();
    void watch(DeckView* view);
    DeckView* activeView() const;
    void followSelection(DeckView* view);
    void showMenu(const QPoint& position);
    void revealAdded(const QString& code, DeckPart part);

    DeckView* m_slots;
    DeckView* m_list;
    CardNameBox* m_quickAdd;
    QLabel* m_size;
    QAction* m_focusQuickAdd = nullptr;
    QAction* m_stacks = nullptr;
    QAction* m_move = nullptr;
    QActionGroup* m_groupings;
    QList<QAction*> m_lineActions;
};

} // namespace everzone
