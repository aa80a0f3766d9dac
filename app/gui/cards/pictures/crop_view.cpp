#include "app/gui/cards/pictures/crop_view.h"

#include "app/gui/workspace/theme.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace everzone {
namespace {

constexpr double reach = 10;
constexpr double smallestPart = 0.02;
constexpr QRectF wholePicture(0, 0, 1, 1);

/// With those edges moved; with none, the whole part, as far as it stays inside the picture.
QRectF dragged(const QRectF& part, Qt::Edges edges, const QPointF& by)
{
    if (!edges) {
        return part.translated(std::max(-part.left(), std::min(by.x(), 1 - part.right())),
                               std::max(-part.top(), std::min(by.y(), 1 - part.bottom())));
    }
    const auto shift = [edges](Qt::Edge edge, double distance) { return edges.testFlag(edge) ? distance : 0; };
    return part.adjusted(shift(Qt::LeftEdge, by.x()), shift(Qt::TopEdge, by.y()), shift(Qt::RightEdge, by.x()),
                         shift(Qt::BottomEdge, by.y()))
               .normalized() &
           wholePicture;
}

Qt::CursorShape cursorFor(Qt::Edges edges)
{
    if (!(edges & (Qt::TopEdge | Qt::BottomEdge)))
        return Qt::SizeHorCursor;
    if (!(edges & (Qt::LeftEdge | Qt::RightEdge)))
        return Qt::SizeVerCursor;
    return edges.testFlag(Qt::LeftEdge) == edges.testFlag(Qt::TopEdge) ? Qt::SizeFDiagCursor : Qt::SizeBDiagCursor;
}

} // namespace

CropView::CropView()
{
    setObjectName("cropView");
    setAccessibleName(tr("The part of the picture to keep"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setMinimumSize(320, 280);
}

void CropView::setPicture(const QImage& picture, const QRectF& kept)
{
    m_picture = picture;
    m_kept = kept;
    update();
}

QRectF CropView::pictureArea() const
{
    QRectF area(QPointF(), QSizeF(m_picture.size()).scaled(size() - QSizeF(2, 2) * reach, Qt::KeepAspectRatio));
    area.moveCenter(QRectF(rect()).center());
    return area;
}

QTransform CropView::toWidget() const
{
    const QRectF area = pictureArea();
    return QTransform::fromTranslate(area.left(), area.top()).scale(area.width(), area.height());
}

Qt::Edges CropView::edgesAt(const QPointF& point) const
{
    const QRectF frame = toWidget().mapRect(m_kept);
    Qt::Edges edges;
    if (!frame.adjusted(-reach, -reach, reach, reach).contains(point))
        return edges;
    edges.setFlag(Qt::LeftEdge, point.x() < std::min(frame.left() + reach, frame.center().x()));
    edges.setFlag(Qt::RightEdge, point.x() > std::max(frame.right() - reach, frame.center().x()));
    edges.setFlag(Qt::TopEdge, point.y() < std::min(frame.top() + reach, frame.center().y()));
    edges.setFlag(Qt::BottomEdge, point.y() > std::max(frame.bottom() - reach, frame.center().y()));
    return edges;
}

bool CropView::movesFrameAt(const QPointF& point) const
{
    return m_kept != wholePicture && toWidget().mapRect(m_kept).contains(point);
}

void CropView::keep(const QRectF& part)
{
    if (part.width() < smallestPart || part.height() < smallestPart)
        return;
    m_kept = part;
    update();
    emit keptChanged(m_kept);
}

void CropView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(pictureArea(), m_picture);
    const QRectF frame = toWidget().mapRect(m_kept);
    QPainterPath cutAway;
    cutAway.addRect(pictureArea());
    cutAway.addRect(frame);
    painter.fillPath(cutAway, QColor(0, 0, 0, 160));

    painter.setPen(QPen(hasFocus() ? colours().accent : colours().mutedText, 2));
    painter.drawRect(frame);
    painter.setBrush(Qt::white);
    for (const double x : {frame.left(), frame.center().x(), frame.right()}) {
        for (const double y : {frame.top(), frame.center().y(), frame.bottom()}) {
            if (QPointF(x, y) != frame.center())
                painter.drawEllipse({x, y}, 5.0, 5.0);
        }
    }
}

void CropView::mousePressEvent(QMouseEvent* event)
{
    m_pressedAt = toWidget().inverted().map(event->position());
    m_keptAtPress = m_kept;
    m_dragged = edgesAt(event->position());
    if (!m_dragged && !movesFrameAt(event->position())) {
        m_keptAtPress = {m_pressedAt, m_pressedAt};
        m_dragged = Qt::RightEdge | Qt::BottomEdge;
    }
}

void CropView::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        keep(dragged(m_keptAtPress, m_dragged, toWidget().inverted().map(event->position()) - m_pressedAt));
    else if (const Qt::Edges edges = edgesAt(event->position()))
        setCursor(cursorFor(edges));
    else
        setCursor(movesFrameAt(event->position()) ? Qt::SizeAllCursor : Qt::CrossCursor);
}

void CropView::keyPressEvent(QKeyEvent* event)
{
    static const QHash<int, QPointF> steps{
        {Qt::Key_Left, {-0.01, 0}}, {Qt::Key_Right, {0.01, 0}}, {Qt::Key_Up, {0, -0.01}}, {Qt::Key_Down, {0, 0.01}}};
    if (!steps.contains(event->key()))
        return QWidget::keyPressEvent(event);
    const bool resizes = event->modifiers().testFlag(Qt::ShiftModifier);
    keep(dragged(m_kept, resizes ? Qt::RightEdge | Qt::BottomEdge : Qt::Edges(), steps[event->key()]));
}

} // namespace everzone
