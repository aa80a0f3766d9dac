#pragma once

#include "app/gui/decks/shelf/shelf_view.h"

#include <QWidget>

class QButtonGroup;
class QComboBox;
class QLabel;
class QLineEdit;
class QStackedWidget;
class QToolButton;

namespace everzone {

class DeckActions;

/// All the user's decks, to search and to open. Files, lists and codes dropped on it are imported.
class DeckShelf : public QWidget {
    Q_OBJECT

public:
    DeckShelf(Workspace& workspace, DeckActions& actions);

    qint64 currentDeck() const { return m_view->currentDeck(); }
    /// Gives the keyboard to that deck, if it is on show.
    void focusDeck(qint64 id);
    void focusSearch();

signals:
    void deckChosen(qint64 id);
    void currentDeckChanged();

protected:
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeTitleRow();
    QWidget* makeFilterRow();
    void makeViews();
    void clearFilters();
    void refresh();
    void actOn(ShelfView::Spot spot, const QPoint& position);

    Workspace& m_workspace;
    DeckActions& m_actions;
    QLabel* m_count;
    QToolButton* m_showsPutAway;
    QWidget* m_filters = nullptr;
    QLineEdit* m_search;
    QButtonGroup* m_races;
    QComboBox* m_tag;
    QComboBox* m_order;
    QStackedWidget* m_views;
    ShelfView* m_view;
};

} // namespace everzone
