#pragma once

#include <QListView>

namespace everzone {

class Workspace;

/// Decks as tiles with leader art, race and legality. A tile is worked out only when painted, so a shelf of thousands
/// opens as fast as one of six.
class ShelfView : public QListView {
    Q_OBJECT

public:
    /// The places on a tile that a click can hit.
    enum class Spot { Tile, Goldfish, ManyMatches, Menu };

    explicit ShelfView(Workspace& workspace);

    /// The current deck stays so, if it is among them.
    void setDecks(const QList<qint64>& ids);
    /// 0 if there is none.
    qint64 currentDeck() const;
    void setCurrentDeck(qint64 id);

    QRect areaOf(Spot spot, const QRect& cell) const;

signals:
    /// For the current deck. Enter gives Spot::Tile, and a right click Spot::Menu.
    void spotChosen(everzone::ShelfView::Spot spot, const QPoint& globalPosition);
    void currentDeckChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;
    class Delegate;

    Spot spotAt(const QPoint& point) const;

    Workspace& m_workspace;
    Model* m_model;
    Spot m_hovered = Spot::Tile;
};

} // namespace everzone
