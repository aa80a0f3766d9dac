#pragma once

#include "core/decks/deck.h"

#include <QWidget>

namespace everzone {

class FaceCache;

/// Small faces side by side, each with its number of copies; they overlap where there is too little room. The one
/// under the pointer is also shown large.
class CardStrip : public QWidget {
    Q_OBJECT

public:
    /// A line of no copies has no number, and an unknown one shows a card's back.
    CardStrip(FaceCache& faces, DeckLines lines, Catalogue catalogue, Qt::Alignment side = Qt::AlignLeft);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QSizeF sizeOf(const DeckLine& line) const;
    QList<QRectF> places() const;
    void enlarge(int index);

    FaceCache& m_faces;
    DeckLines m_lines;
    Catalogue m_catalogue;
    Qt::Alignment m_side;
    int m_enlarged = -1;
    QWidget* m_largeFace = nullptr;
};

} // namespace everzone
