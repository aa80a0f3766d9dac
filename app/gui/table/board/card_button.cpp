#include "app/gui/table/board/card_button.h"

#include "app/gui/table/board/card_tile.h"
#include "app/gui/table/board/table_paint.h"
#include "app/gui/workspace/face_cache.h"
#include "app/gui/workspace/theme.h"
#include "app/render/card_face.h"
#include "core/base/fill.h"

#include <QEvent>
#include <QPainter>

namespace everzone {

namespace {

constexpr double rise = 5;

} // namespace

CardButton::CardButton(FaceCache& faces, QWidget* parent) : QAbstractButton(parent), m_faces(faces)
{
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
    connect(&faces, &FaceCache::pictureArrived, this, qOverload<>(&QWidget::update));
}

void CardButton::setCard(const SceneCard& card)
{
    m_card = card;
    setChecked(card.chosen);
    setFocusPolicy(card.card ? Qt::TabFocus : Qt::NoFocus);
    setCursor(card.choosable || card.chosen ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setAccessibleName(card.card ? card.card->name.shown() : tr("Hidden card"));
    QStringList facts{nameOf(card.zone)};
    if (card.card)
        facts << fill(tr("resources %1, attack %2, defence %3, range %4"), card.card->resources, card.card->attack,
                      card.card->defence, card.card->range);
    if (card.cost)
        facts << tr("takes %n resource(s) in this turn", nullptr, *card.cost);
    if (card.fired)
        facts << tr("its ability has fired");
    if (card.lookedAt)
        facts << tr("seen by an ability");
    if (card.unfit)
        facts << tr("of no use on this terrain");
    if (card.falls)
        facts << tr("destroyed");
    setAccessibleDescription(facts.join(QStringLiteral("; ")));
    update();
}

bool CardButton::event(QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        emit pointedAt(true);
    else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        emit pointedAt(false);
    return QAbstractButton::event(event);
}

void CardButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QRectF area = rect() - surround;
    if (m_card.chosen)
        area.translate(0, -rise);
    else if (m_card.choosable && underMouse())
        area.translate(0, -2);

    const double radius = std::min(area.width(), area.height()) * 0.05;
    paintRounded(painter, area.adjusted(-1, 1, 1, 3), radius + 2, QColor(0, 0, 0, 60));
    if (m_card.chosen)
        paintRounded(painter, area.adjusted(-3, -3, 3, 3), radius + 3, colours().accent);
    else if (m_card.choosable)
        paintRounded(painter, area.adjusted(-2, -2, 2, 2), radius + 2, colours().accent);
    else if (m_card.fired || m_card.asks)
        paintRounded(painter, area.adjusted(-3, -3, 3, 3), radius + 3, abilityColour());
    paintFace(painter, area);
    if (m_card.falls)
        paintRounded(painter, area, radius, QColor(120, 10, 16, 150));
    else if (m_card.unfit || m_card.sidelined)
        paintRounded(painter, area, radius, translucent(colours().window, m_card.unfit ? 0.52 : 0.36));
    paintMarks(painter, area);
    if (hasFocus())
        paintRounded(painter, area.adjusted(-3, -3, 3, 3), radius + 3, Qt::NoBrush,
                     QPen(colours().text, 2, Qt::DashLine));
}

void CardButton::paintFace(QPainter& painter, const QRectF& area)
{
    if (!m_card.card)
        return paintCardBack(painter, area);
    if (isTile(area))
        return paintCardTile(painter, area, m_card, m_faces.picture(*m_card.card));
    QRectF face = area;
    painter.save();
    if (m_card.zone == Zone::Inactive) {
        painter.translate(area.topRight());
        painter.rotate(90);
        face = {QPointF(), area.size().transposed()};
    }
    m_faces.paint(painter, face, *m_card.card);
    if (m_card.card->wholePicture && !m_card.card->picture.isEmpty())
        paintCardValues(painter, face, *m_card.card);
    painter.restore();
}

bool CardButton::isTile(const QRectF& area) const
{
    return m_card.card && !suitsAFace(m_card.zone == Zone::Inactive ? area.size().transposed() : area.size());
}

/// Over the picture, where they hide no figure.
void CardButton::paintMarks(QPainter& painter, const QRectF& area) const
{
    const bool tile = isTile(area);
    const double radius = std::min(area.width(), area.height()) * 0.17;
    const bool low = tile && area.width() > area.height();
    const QPointF centre = low ? area.topRight() + QPointF(-radius, radius * 0.5)
                               : QPointF(area.center().x(), area.top() + area.height() * (tile ? 0.62 : 0.46));
    if (m_card.falls)
        paintSeal(painter, centre, radius * 1.3, "fallen", QColor(0x8c1018), Qt::white);
    else if (m_card.endures)
        paintSeal(painter, centre, radius * 1.3, "defence", abilityColour(), darkColours().window);
    else if (m_card.chosen)
        paintSeal(painter, centre, radius, "check", colours().accent, colours().onAccent);
    else if (m_card.fired || m_card.asks)
        paintSeal(painter, centre, radius, m_card.asks ? "help" : "magic", abilityColour(), darkColours().window);
    else if (m_card.card && (m_card.lookedAt || m_card.zone == Zone::FaceDown) && !low)
        paintSeal(painter, {area.right() - radius, tile ? centre.y() : area.top() + area.height() * 0.3}, radius * 0.66,
                  m_card.lookedAt ? "eye" : "face-down", darkColours().window, darkColours().mutedText);
    if (m_card.cost && !tile) {
        const double inset = radius * 0.85;
        const QPointF corner = m_card.zone == Zone::Inactive ? area.topRight() + QPointF(-inset, inset)
                                                             : area.topLeft() + QPointF(inset * 0.9, inset);
        const QRectF badge(corner - QPointF(inset, inset) * 0.8, QSizeF(inset, inset) * 1.6);
        paintRounded(painter, badge, 5, costColour(m_card));
        paintText(painter, badge + QMarginsF(4, 0, 4, 0), QString::number(*m_card.cost),
                  {qRound(radius * 0.9), darkColours().window, true, Qt::AlignHCenter});
    }
}

} // namespace everzone
