#pragma once

#include <QAbstractItemView>

namespace everzone {

class CardModel;
class FaceCache;

/// The faces of a model's cards in rows that fill the width. Places are worked out by arithmetic, so that no work
/// grows with the number of cards: only what is in view is touched.
class CardGrid : public QAbstractItemView {
    Q_OBJECT

public:
    CardGrid(CardModel& model, FaceCache& faces, QWidget* parent = nullptr);

    /// The narrowest that a face may be.
    void setFaceWidth(int pixels);
    int faceWidth() const { return m_faceWidth; }

    QRect visualRect(const QModelIndex& index) const override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;
    QModelIndex indexAt(const QPoint& point) const override;

signals:
    /// A click on the plus (1) or minus (-1) under the current card.
    void copiesRequested(int copies);

protected:
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    int horizontalOffset() const override { return 0; }
    int verticalOffset() const override;
    bool isIndexHidden(const QModelIndex&) const override { return false; }
    void setSelection(const QRect& area, QItemSelectionModel::SelectionFlags command) override;
    QRegion visualRegionForSelection(const QItemSelection&) const override { return viewport()->rect(); }
    void dataChanged(const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) override;
    void updateGeometries() override;
    void startDrag(Qt::DropActions actions) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    int columnCount() const;
    QSize tileSize() const;
    QRect tileRect(int row) const;
    /// Counts on past the last card.
    int rowAt(const QPoint& point) const;
    QModelIndex indexOfRow(int row) const;
    bool pressCopiesButton(const QPoint& point);
    void paintTile(QPainter& painter, int row);
    void paintFooter(QPainter& painter, int row, bool showsButtons) const;

    CardModel& m_model;
    FaceCache& m_faces;
    int m_faceWidth = 150;
    int m_hoveredRow = -1;
};

} // namespace everzone
