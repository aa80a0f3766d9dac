#pragma once

#include <QImage>
#include <QWidget>

namespace everzone {

/// A picture with a frame around the part to keep. The mouse drags an edge, a corner or the whole frame, or draws a
/// new one; the arrow keys move it, and with Shift resize it.
class CropView : public QWidget {
    Q_OBJECT

public:
    CropView();

    /// `kept` is in fractions of the picture.
    void setPicture(const QImage& picture, const QRectF& kept);
    /// Where the picture lies in the widget.
    QRectF pictureArea() const;

signals:
    void keptChanged(const QRectF& kept);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QTransform toWidget() const;
    Qt::Edges edgesAt(const QPointF& point) const;
    bool movesFrameAt(const QPointF& point) const;
    void keep(const QRectF& part);

    QImage m_picture;
    QRectF m_kept;
    QRectF m_keptAtPress;
    QPointF m_pressedAt;
    Qt::Edges m_dragged; ///< None while the whole frame moves.
};

} // namespace everzone
