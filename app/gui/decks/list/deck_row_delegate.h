#pragma once

#include "app/gui/decks/list/deck_rows.h"

#include <QAbstractItemDelegate>

class QListView;

namespace everzone {

class FaceCache;

/// Lays out and paints the rows of a wrapping list view: slots as tiles, and lines as a list or as stacks of faces.
class DeckRowDelegate : public QAbstractItemDelegate {
    Q_OBJECT

public:
    static constexpr int leaderHeight = 54;
    static constexpr int locationHeight = 46;

    DeckRowDelegate(QListView* view, const DeckRowModel& model, FaceCache& faces);

    void setStacked(bool stacked) { m_isStacked = stacked; }

    /// The plus button of a row in that area (1), or its minus button or cross (-1). Empty if it has none.
    QRectF buttonOf(const QRect& area, const DeckRow& row, int step) const;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    bool isStack(const DeckRow& row) const { return m_isStacked && row.type == DeckRow::Type::Line && row.entry.card; }
    QRectF stepperOf(const QRectF& area, const DeckRow& row) const;
    void paintStack(QPainter& painter, const QRectF& area, const DeckRow& row) const;
    void paintSlot(QPainter& painter, const QRectF& area, const DeckRow& row, bool isHot) const;

    QListView* m_view;
    const DeckRowModel& m_model;
    FaceCache& m_faces;
    bool m_isStacked = false;
};

} // namespace everzone
