#pragma once

#include <QWidget>

namespace everzone {

/// A picture as large as fits, for its heirs to draw marks on.
class FittedPicture : public QWidget {
public:
    FittedPicture();

    void setPicture(const QImage& picture);
    const QImage& picture() const { return m_picture; }
    /// Where the picture lies in the widget.
    QRectF frame() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    virtual void paintMarks(QPainter& painter) const;

    /// A line that shows on any ground.
    static void paintOutline(QPainter& painter, const QPolygonF& outline, const QColor& colour, double width);
    static void paintTag(QPainter& painter, QPointF bottomLeft, const QString& text, const QColor& colour);

private:
    QImage m_picture;
    QPixmap m_scaled;
};

} // namespace everzone
