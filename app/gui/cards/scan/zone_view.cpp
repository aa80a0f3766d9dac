#include "app/gui/cards/scan/zone_view.h"

#include "app/render/colours.h"

#include <QMouseEvent>
#include <QPainter>

namespace everzone {

ZoneView::ZoneView(Purpose purpose) : m_purpose(purpose)
{
    if (purpose == Purpose::Mark)
        setCursor(Qt::CrossCursor);
}

void ZoneView::setZones(const scan::Layout& layout, std::optional<scan::Zone> current, const QList<scan::Zone>& unsure)
{
    m_layout = layout;
    m_current = current;
    m_unsure = unsure;
    update();
}

QRectF ZoneView::toWidget(const QRectF& fractions) const
{
    return QTransform::fromScale(frame().width(), frame().height()).mapRect(fractions).translated(frame().topLeft());
}

QPointF ZoneView::toFractions(QPointF inWidget) const
{
    const QPointF point = inWidget - frame().topLeft();
    return {std::clamp(point.x() / frame().width(), 0.0, 1.0), std::clamp(point.y() / frame().height(), 0.0, 1.0)};
}

void ZoneView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && !picture().isNull())
        m_drawing = QRectF(toFractions(event->position()), QSizeF(0, 0));
}

void ZoneView::mouseMoveEvent(QMouseEvent* event)
{
    if (m_drawing && m_purpose == Purpose::Mark)
        m_drawing->setBottomRight(toFractions(event->position()));
    update();
}

void ZoneView::mouseReleaseEvent(QMouseEvent* event)
{
    constexpr double smallest = 0.012;
    if (!m_drawing)
        return;
    mouseMoveEvent(event);
    const QRectF box = std::exchange(m_drawing, {})->normalized();
    if (std::min(box.width(), box.height()) > smallest) {
        emit drawn(box);
        return;
    }
    for (const scan::Zone zone : m_layout.keys()) {
        if (m_layout.value(zone).contains(box.center())) {
            emit picked(zone);
            return;
        }
    }
}

void ZoneView::paintMarks(QPainter& painter) const
{
    const Colours& marks = darkColours();
    QFont tagFont = font();
    tagFont.setPointSizeF(7.5);
    painter.setFont(tagFont);
    for (const auto& [zone, fractions] : m_layout.asKeyValueRange()) {
        const bool isUnsure = m_unsure.contains(zone);
        const QColor colour = isUnsure ? marks.warning : zone == m_current ? marks.accent : marks.good;
        const QRectF box = toWidget(fractions);
        if (m_purpose == Purpose::Mark) {
            paintOutline(painter, box, colour, zone == m_current ? 2.5 : 1.5);
            paintTag(painter, box.topLeft() + QPointF(-1, 1), nameOf(zone), colour);
        } else if (isUnsure || zone == m_current) {
            paintOutline(painter, box.adjusted(-3, -3, 3, 3), colour, zone == m_current ? 3 : 1.5);
        }
    }
    if (m_drawing && m_purpose == Purpose::Mark)
        paintOutline(painter, toWidget(m_drawing->normalized()), marks.accent, 2);
}

} // namespace everzone
