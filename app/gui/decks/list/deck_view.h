#pragma once

#include "app/gui/decks/list/deck_rows.h"

#include <QListView>
#include <QPointer>

namespace everzone {

class CardPeek;
class DeckRowDelegate;

/// Rows of the open deck, to edit by click, drag and context menu. The selection stays with its cards as they change.
class DeckView : public QListView {
    Q_OBJECT

public:
    DeckView(const QString& name, const QString& accessibleName, OpenDeck& deck);
    ~DeckView() override;

    void setRows(QList<DeckRow> rows);
    const QList<DeckRow>& rows() const { return m_model->rows(); }
    void setStacked(bool stacked);
    /// Shown while there are no rows.
    void setHint(const QString& hint) { m_hint = hint; }

    /// The selected lines that lie in the same part of the deck as the first of them.
    DeckLines selectedLines() const;
    DeckPart selectedPart() const;
    /// Selects those of the lines that are here, and says whether there were any.
    bool selectLines(const DeckLines& lines, DeckPart part);

    /// Where the row's plus button (1), or its minus button or cross (-1), is in the viewport.
    QPoint buttonPosition(int row, int step) const;

signals:
    void selectionEdited();
    /// The user wants a card of this kind, for that terrain if any is given.
    void slotChosen(everzone::Kind kind, everzone::Terrains terrain);
    void menuWanted(const QPoint& globalPosition);

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void startDrag(Qt::DropActions actions) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    const DeckRow* rowAt(const QPoint& point) const;
    bool pressButtonAt(const QPoint& point);
    void choose(const QModelIndex& index);
    void peekAt(const QModelIndex& index);

    OpenDeck& m_deck;
    DeckRowModel* m_model;
    DeckRowDelegate* m_delegate;
    QString m_hint;
    QPointer<CardPeek> m_peek;
    bool m_isOnButton = false;
    bool m_isRefilling = false;
};

} // namespace everzone
