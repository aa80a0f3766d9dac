#pragma once

#include "app/gui/decks/parts/open_deck.h"

#include <QWidget>

class QLineEdit;
class QTabWidget;

namespace everzone {

class DeckActions;
class DeckColumn;
class LiveLine;
class PoolPanel;

/// The builder of one deck: the pool and the other tools, the deck, and its legality and shape, side by side.
class DeckWorkshop : public QWidget {
    Q_OBJECT

public:
    DeckWorkshop(Workspace& workspace, DeckActions& actions, QAction* backToShelf);

    void open(qint64 id);
    /// 0 if none is open, or it was deleted.
    qint64 deckId() const { return m_deck->deck().id; }
    void focusSearch();

    const QList<QAction*>& menuActions() const { return m_menuActions; }
    QVariantMap saveState() const;
    void restoreState(const QVariantMap& state);

signals:
    void deckGone();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeHeader(DeckActions& actions, QAction* backToShelf);
    QWidget* makeCompleteButton();
    QWidget* makeTools();
    QWidget* makeDeckSide(DeckActions& actions);
    QWidget* makeVerdictSide(DeckActions& actions);
    void showName();
    void saveName();
    void choose(Kind kind, Terrains terrain = {});

    OpenDeck* m_deck;
    QLineEdit* m_name;
    QTabWidget* m_tools;
    PoolPanel* m_pool;
    DeckColumn* m_column;
    LiveLine* m_liveLine;
    QList<QAction*> m_menuActions;
};

} // namespace everzone
