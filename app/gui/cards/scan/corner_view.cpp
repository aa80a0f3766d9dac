#include "app/gui/cards/scan/corner_view.h"

#include "app/render/colours.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace everzone {
namespace {

constexpr double gripReach = 12;

} // namespace

CornerView::CornerView(const scan::Session& session) : m_session(session)
{
    setMouseTracking(true);
}

void CornerView::setCards(const QList<int>& cards)
{
    if (cards != m_cards)
        m_grip.reset();
    m_cards = cards;
    update();
}

QPointF CornerView::toWidget(QPointF inPhoto) const
{
    return frame().topLeft() + inPhoto * frame().width() / picture().width();
}

QPointF CornerView::toPhoto(QPointF inWidget) const
{
    return (inWidget - frame().topLeft()) * picture().width() / frame().width();
}

std::optional<CornerView::Grip> CornerView::gripAt(QPointF inWidget) const
{
    if (picture().isNull())
        return {};
    // Where cards touch, the one that is chosen comes first.
    QList<int> cards = m_cards;
    if (cards.removeOne(m_session.current))
        cards.prepend(m_session.current);
    for (const int card : cards) {
        const scan::Quad& corners = m_session.cards[card].corners;
        for (int corner = 0; corner < 4; ++corner) {
            if (scan::lengthOf(toWidget(corners[corner]) - inWidget) < gripReach)
                return Grip{card, corner, inWidget, corners};
        }
    }
    for (const int card : cards) {
        if (scan::contains(m_session.cards[card].corners, toPhoto(inWidget)))
            return Grip{card, -1, inWidget, m_session.cards[card].corners};
    }
    return {};
}

void CornerView::mousePressEvent(QMouseEvent* event)
{
    m_grip = event->button() == Qt::LeftButton ? gripAt(event->position()) : std::nullopt;
    if (m_grip)
        emit picked(m_grip->card);
}

void CornerView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_grip) {
        const auto grip = gripAt(event->position());
        setCursor(!grip ? Qt::ArrowCursor : grip->corner < 0 ? Qt::PointingHandCursor : Qt::CrossCursor);
        return;
    }
    scan::Quad corners = m_session.cards[m_grip->card].corners;
    // The slip of a click moves no card.
    if (m_grip->corner < 0 && corners == m_grip->corners &&
        scan::lengthOf(event->position() - m_grip->from) < QApplication::startDragDistance())
        return;
    for (int corner = 0; corner < 4; ++corner) {
        if (m_grip->corner >= 0 && corner != m_grip->corner)
            continue;
        const QPointF moved = corners[corner] + toPhoto(event->position()) - toPhoto(m_grip->from);
        corners[corner] = {std::clamp<double>(moved.x(), 0, picture().width()),
                           std::clamp<double>(moved.y(), 0, picture().height())};
    }
    if (scan::isConvex(corners))
        m_grip->corners = corners;
    update();
}

void CornerView::mouseReleaseEvent(QMouseEvent*)
{
    const std::optional<Grip> grip = std::exchange(m_grip, {});
    if (grip && grip->corners != m_session.cards[grip->card].corners)
        emit dragged(grip->card, grip->corners);
    update();
}

void CornerView::paintMarks(QPainter& painter) const
{
    const Colours& marks = darkColours();
    for (const int card : m_cards) {
        const scan::SessionCard& shown = m_session.cards[card];
        QPolygonF outline;
        for (const QPointF corner : m_grip && m_grip->card == card ? m_grip->corners : shown.corners)
            outline << toWidget(corner);
        const bool isCurrent = card == m_session.current;
        const QColor colour = isCurrent ? marks.accent : shown.isThrownOut ? marks.bad : marks.good;
        if (shown.isThrownOut) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(0, 0, 0, 150));
            painter.drawPolygon(outline);
            paintOutline(painter, QList{outline[0], outline[2]}, marks.bad, 2);
            paintOutline(painter, QList{outline[1], outline[3]}, marks.bad, 2);
        }
        paintOutline(painter, outline, colour, isCurrent ? 3 : 1.5);
        painter.setBrush(colour);
        for (const QPointF corner : outline)
            painter.drawEllipse(corner, isCurrent ? 4.5 : 2.5, isCurrent ? 4.5 : 2.5);
        // The number stands at the card's top, which shows which way up it is.
        const QPointF top = (outline[0] + outline[1]) / 2;
        paintTag(painter, top + QPointF(-10, 8), QString::number(m_cards.indexOf(card) + 1), colour);
    }
    if (m_grip && m_grip->corner >= 0)
        paintLoupe(painter, m_grip->corners[m_grip->corner]);
}

void CornerView::paintLoupe(QPainter& painter, QPointF corner) const
{
    constexpr double radius = 60;
    constexpr double zoom = 4;
    const QPointF at = toWidget(corner);
    const QPointF centre =
        at + 1.3 * QPointF(at.x() < width() / 2.0 ? radius : -radius, at.y() < height() / 2.0 ? radius : -radius);
    const double reach = radius / zoom * picture().width() / frame().width();
    QPainterPath lens;
    lens.addEllipse(centre, radius, radius);
    painter.setClipPath(lens);
    painter.fillPath(lens, Qt::black);
    painter.drawImage(lens.boundingRect(), picture(),
                      QRectF(corner - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)));
    const auto inLens = [&](int other) {
        return centre + (toWidget(m_grip->corners[(m_grip->corner + other) % 4]) - at) * zoom;
    };
    paintOutline(painter, QList{centre, inLens(1), inLens(2), inLens(3)}, darkColours().accent, 1);
    painter.setClipping(false);
    painter.strokePath(lens, QPen(darkColours().accent, 2));
}

} // namespace everzone
