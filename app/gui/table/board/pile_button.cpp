#include "app/gui/table/board/pile_button.h"

#include "app/gui/table/board/card_spread.h"
#include "app/gui/table/board/table_paint.h"
#include "app/gui/workspace/face_cache.h"
#include "app/gui/workspace/theme.h"
#include "app/render/card_face.h"
#include "app/render/icons.h"
#include "core/base/fill.h"

#include <QPainter>

#include <algorithm>

namespace everzone {

PileButton::PileButton(FaceCache& faces, Zone zone, QWidget* parent)
    : QAbstractButton(parent), m_faces(faces), m_zone(zone)
{
    connect(this, &QAbstractButton::clicked, this, &PileButton::spreadOut);
}

void PileButton::present(const SceneSeat& seat)
{
    m_count = seat.countIn(m_zone);
    m_owner = seat.name;
    m_showsSeen = m_zone == Zone::ArmyDeck && !seat.seen.empty();
    m_known = m_showsSeen ? seat.seen : seat.knownIn(m_zone);
    m_seenCopies = seat.seenCopies;
    m_fighters = seat.fightersInDeck;
    setAccessibleName(fill(QStringLiteral("%1 · %2"), seat.name, nameOf(m_zone)));
    setAccessibleDescription(tr("%n card(s)", nullptr, m_count));
    const QString invitation =
        m_showsSeen ? tr("%1: %2. Click for the cards seen so far.") : tr("%1: %2. Click to look.");
    setToolTip(fill(m_known.empty() ? QStringLiteral("%1: %2") : invitation, nameOf(m_zone), accessibleDescription()));
    setFocusPolicy(m_known.empty() ? Qt::NoFocus : Qt::TabFocus);
    setCursor(m_known.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

QString PileButton::iconName() const
{
    static const QMap<Zone, QString> names{
        {Zone::Hand, "hand"}, {Zone::FaceDown, "face-down"}, {Zone::Retreat, "retreat"}, {Zone::Fallen, "fallen"}};
    return names.value(m_zone, "decks");
}

QString PileButton::caption() const
{
    const QMap<Zone, QString> shortNames{{Zone::ArmyDeck, tr("Deck", "the army deck")},
                                         {Zone::Retreat, tr("Retreat", "the retreat pile")},
                                         {Zone::Fallen, tr("Fallen", "the fallen pile")}};
    return shortNames.value(m_zone, nameOf(m_zone));
}

void PileButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (height() > width())
        paintStack(painter);
    else
        paintCounter(painter);
    if (hasFocus())
        paintRounded(painter, rect().adjusted(1, 1, -1, -1), 6, Qt::NoBrush, QPen(colours().text, 1.5, Qt::DashLine));
}

void PileButton::paintStack(QPainter& painter)
{
    const QRectF top(4, 4, 46, 64);
    if (m_count == 0) {
        paintRounded(painter, top, 4, translucent(colours().window, 0.3),
                     QPen(translucent(colours().mutedText, 0.45), 1, Qt::DashLine));
        paintIcon(painter, top - QMarginsF(13, 0, 13, 0), iconName(), translucent(colours().mutedText, 0.6));
    } else {
        for (int depth = std::min(3, (m_count + 6) / 8); depth > 0; --depth)
            paintRounded(painter, top.translated(1.5 * depth, 1.5 * depth), 3, darkColours().border,
                         QPen(darkColours().window, 0.7));
        if (m_zone == Zone::Fallen)
            m_faces.paint(painter, top, m_known.back());
        else
            paintCardBack(painter, top);
        if (m_zone != Zone::Fallen && !m_known.empty())
            paintSeal(painter, top.topRight() + QPointF(-4, 5), 8, "eye", darkColours().window,
                      darkColours().mutedText);
        paintBadge(painter, {top.center().x(), top.bottom() - 1}, QString::number(m_count), {12, colours().text, true},
                   colours().raised);
    }
    paintText(painter, {0, top.bottom() + 11, top.right() + 4, 15}, caption(),
              {11, colours().mutedText, false, Qt::AlignHCenter});
}

void PileButton::paintCounter(QPainter& painter) const
{
    const QRectF area = rect().adjusted(1, 1, -1, -1);
    const QColor ink = m_count > 0 ? colours().text : translucent(colours().mutedText, 0.7);
    paintRounded(painter, area, 6, translucent(colours().panel, 0.8));
    paintIcon(painter, {area.center().x() - 15, area.top(), 13, area.height()}, iconName(), ink);
    paintText(painter, {QPointF(area.center().x() - 2, area.top()), area.bottomRight()}, QString::number(m_count),
              {m_count < 100 ? 11 : 8, ink, false, Qt::AlignHCenter});
}

void PileButton::spreadOut()
{
    if (m_known.empty())
        return;
    std::vector<SpreadCard> cards;
    QSet<QString> shown;
    for (const Card& card : m_known) {
        if (shown.contains(card.code))
            continue;
        shown.insert(card.code);
        const auto copies =
            m_showsSeen ? m_seenCopies.at(cards.size()) : std::ranges::count(m_known, card.code, &Card::code);
        cards.push_back({card, fill("%1× %2", copies, card.name.shown())});
    }
    if (m_showsSeen)
        showCardSpread(this, m_faces, fill(tr("%1 · cards seen so far"), m_owner), cards,
                       tr("The cards that this player has shown in the match, wherever they are now.") + u' ' +
                           tr("The number is the most copies seen at once."));
    else
        showCardSpread(this, m_faces, accessibleName(), cards,
                       m_zone == Zone::ArmyDeck
                           ? tr("What is left to draw, in no order.") + u' ' +
                                 fill(tr("Units for this terrain: %1 of %n card(s).", nullptr, m_count), m_fighters)
                           : QString());
}

} // namespace everzone
