#pragma once

#include "app/gui/decks/parts/deck_panel.h"

#include <QVariantMap>

class QToolButton;

namespace everzone {

class CardBrowser;

/// The cards to build from: by default those that suit the deck. A line dragged here leaves the deck.
class PoolPanel : public DeckPanel {
    Q_OBJECT

public:
    explicit PoolPanel(OpenDeck& deck);

    /// Shows only what fits one slot, until the user has filled the slots of that kind or drops the filter.
    void showOnly(Kind kind, Terrains terrain);
    void focusSearch();
    QAction* maybeAction() const { return m_toMaybe; }

    QVariantMap saveState() const;
    void restoreState(const QVariantMap& state);

protected:
    void refresh() override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void filter();
    void add(const std::vector<const Card*>& cards, int copies);
    void showMenu(const QPoint& position);

    CardBrowser* m_browser;
    QToolButton* m_suited;
    QToolButton* m_slotOnly;
    QAction* m_toMaybe;
    Kind m_slotKind = Kind::Leader;
    Terrains m_slotTerrain;
    qint64 m_deckId = 0;
    Race m_race = Race::None;
    Format m_format;
};

} // namespace everzone
