#pragma once

#include "app/gui/cards/browser/card_model.h"
#include "core/search/card_index.h"

#include <QVariantMap>
#include <QWidget>

class QAbstractItemView;
class QLabel;
class QStackedWidget;
class QToolButton;

namespace everzone {

class CardGrid;
class CardTable;
class FilterBar;
class SearchBox;
class Workspace;

/// A search box and filters over a grid of faces or a table, which follow the catalogue by themselves. It changes
/// nothing: it tells its owner what the user asks for. A card pointer from it holds until the catalogue next changes.
/// Keys: Down leads from the search box to the cards, Enter activates, + and − ask for copies, typing searches.
class CardBrowser : public QWidget {
    Q_OBJECT

public:
    /// Full has cells that can be edited. Compact fits 480 px, and its cards can be dragged out (card_mime.h).
    enum class Layout { Full, Compact };
    enum class View { Grid, Table };

    CardBrowser(Workspace& workspace, Layout layout, QWidget* parent = nullptr);

    /// A further condition that the user doesn't see, such as "of this race, or neutral". Null for none.
    void setFixedFilter(CardPredicate filter);
    /// Shows a badge and a column with each card's copies in a deck. Call it again when the counts change.
    void setCopiesInDeck(CopiesCounter counter);
    /// Takes the place of the usual words for when there are no cards to search at all.
    void setEmptyState(QWidget* emptyState);

    const Card* currentCard() const;
    /// In the order shown.
    std::vector<const Card*> selectedCards() const;
    const std::vector<const Card*>& shownCards() const { return m_model->cards(); }
    /// Null if no card is there.
    const Card* cardAt(const QPoint& globalPoint) const;
    /// In the table, the current cell's field and those to its right; in the grid, none.
    QList<Field> fieldsFromCurrentCell() const;

    /// Clears the search and the filters if they hide the card. Gives false if it still isn't shown.
    bool selectCard(const QString& code);
    void setSearch(const QString& text);
    void clearSearch();
    void showOnlySet(const QString& name);
    void focusSearch();
    void focusCards();

    View view() const { return m_view; }
    void setView(View view);
    /// Makes the faces larger (1) or smaller (-1).
    void zoom(int steps);

    QVariantMap saveState() const;
    void restoreState(const QVariantMap& state);

signals:
    /// Also when the current card was edited. Null if no card is shown.
    void currentCardChanged(const everzone::Card* card);
    void selectionChanged();
    /// By double click or Enter. The card outlives any change that the receiver makes.
    void cardActivated(const everzone::Card& card);
    /// One copy more (1) or fewer (-1) of each selected card.
    void copiesRequested(int copies);
    void menuRequested(const QPoint& globalPoint);
    void cellEdited(const QString& code, everzone::Field field, const QString& text);
    void ownCellEdited(const QString& code, const QString& name, const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Selection { Kept, FirstCard };

    QLayout* makeSearchRow();
    QToolButton* makeSortButton();
    void setUpView(QAbstractItemView* view, const QString& name);
    QAbstractItemView* currentView() const;
    QWidget* makeIndexingState();
    void setOrder(const CardOrder& order);
    void refresh(Selection selection);
    void reselect(const QStringList& codes, const QString& currentCode, QPoint cell);
    void showViewOrEmptyState();
    void activateCurrent();

    Workspace& m_workspace;
    Layout m_layout;
    View m_view = View::Grid;
    CardOrder m_order;
    CardPredicate m_fixedFilter;
    CardModel* m_model;
    SearchBox* m_search;
    QLabel* m_fault;
    QLabel* m_count;
    FilterBar* m_filters;
    QStackedWidget* m_stack;
    CardGrid* m_grid;
    CardTable* m_table;
    QWidget* m_noMatches = nullptr;
    QWidget* m_noCards = nullptr;
    QWidget* m_indexing = nullptr;
    bool m_awaitsIndex = false;
    QString m_awaitedCode; ///< The card to make current once the index is ready.
    QToolButton* m_gridButton = nullptr;
    QToolButton* m_tableButton = nullptr;
};

} // namespace everzone
