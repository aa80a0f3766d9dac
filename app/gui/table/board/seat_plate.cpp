#include "app/gui/table/board/seat_plate.h"

#include "app/gui/table/board/table_paint.h"
#include "app/gui/workspace/theme.h"
#include "app/render/icons.h"
#include "core/base/fill.h"
#include "core/match/match_words.h"

#include <QEvent>
#include <QPainter>

namespace everzone {

using Standing = SceneSeat::Standing;

SeatPlate::SeatPlate(QWidget* parent) : QAbstractButton(parent)
{
    setAttribute(Qt::WA_Hover);
}

void SeatPlate::present(const Scene& scene, int seat)
{
    m_seat = scene.seats[seat];
    m_subtitle = role(seat == scene.viewpoint.seat);
    if (scene.hasAllies)
        m_subtitle = fill(tr("Side %1 · %2"), m_seat.side + 1, m_subtitle);
    m_startingPoints = scene.startingPoints;
    m_resources = m_seat.resources;
    m_resourcesAreChanged = m_resources != scene.location.resources;

    const QStringList facts{
        m_subtitle, tr("%n command point(s)", nullptr, m_seat.points),
        fill(tr("Army: attack %1, defence %2, range %3"), m_seat.army.attack, m_seat.army.defence, m_seat.army.range),
        fill(tr("Resources in use: %1 of %2"), m_seat.load, m_resources)};
    setAccessibleName(m_seat.name);
    setAccessibleDescription((facts + m_seat.effects).join(u'\n'));
    setFocusPolicy(Qt::TabFocus);
    setCursor(m_seat.targetable ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

bool SeatPlate::event(QEvent* event)
{
    if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn)
        emit pointedAt(true);
    else if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut)
        emit pointedAt(false);
    return QAbstractButton::event(event);
}

QString SeatPlate::role(bool isViewer) const
{
    if (m_seat.standing == Standing::Surrendered)
        return tr("Has surrendered");
    if (m_seat.standing == Standing::Eliminated)
        return tr("Out of the match");
    if (m_seat.bot)
        return m_seat.bot == bots::BotKind::Goldfish ? tr("Has no cards") : nameOf(*m_seat.bot);
    return isViewer ? tr("You") : tr("Person");
}

void SeatPlate::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor side = colourOfSide(m_seat.side);
    QPen edge(mixed(colours().border, side, 0.45), 1);
    QColor ground = mixed(colours().panel, side, 0.07);
    if (m_seat.targeted) {
        edge = QPen(colours().bad, 3);
        ground = mixed(colours().panel, colours().bad, 0.2);
    } else if (m_seat.targetable) {
        edge = QPen(colours().accent, underMouse() ? 3 : 2);
    }
    if (hasFocus())
        edge = QPen(colours().text, 2, Qt::DashLine);
    const QRectF plate = QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5);
    paintRounded(painter, plate, 10, ground, edge);

    const auto row = [&](double top, double height) { return QRectF(10, top, width() - 20, height); };
    painter.setOpacity(m_seat.standing == Standing::InBattle ? 1 : 0.6);
    paintName(painter, row(7, 32));
    paintPoints(painter, row(39, 27));
    paintArmy(painter, row(72, 24));
    paintGauge(painter, row(100, 16));
}

void SeatPlate::paintName(QPainter& painter, const QRectF& area) const
{
    const QRectF seal(area.left(), area.top() + 2, 28, 28);
    QString iconName = m_seat.bot ? "bot" : "person";
    if (m_seat.bot == bots::BotKind::Goldfish)
        iconName = "goldfish";
    paintRounded(painter, seal, 14, m_seat.targeted ? colours().bad : colourOfSide(m_seat.side));
    paintIcon(painter, seal - QMarginsF(5, 5, 5, 5), m_seat.targeted ? "range" : iconName, darkColours().window);
    // Tells that there is more to read by pointing at the plate.
    const QPointF corner = area.topRight() + QPointF(-7, 9);
    if (m_seat.effects.isEmpty())
        paintIcon(painter, {corner - QPointF(7, 7), QSizeF(14, 14)}, "info", colours().mutedText);
    else
        paintSeal(painter, corner, 9, "magic", abilityColour(), darkColours().window);
    const QRectF text = area.adjusted(35, 0, -18, 0);
    paintText(painter, text.adjusted(0, 0, 0, -14), m_seat.name, {14, colours().text, true});
    paintText(painter, text.adjusted(0, 17, 0, 0), m_subtitle,
              {11, m_seat.standing == Standing::InBattle ? colours().mutedText : colours().bad});
}

void SeatPlate::paintPoints(QPainter& painter, const QRectF& area) const
{
    const QRectF line = area.adjusted(0, 0, 0, -7);
    const TextStyle figure{19, colours().text, true, Qt::AlignRight};
    const QString points = QString::number(m_seat.points);
    paintText(painter, line, points, figure);
    double labelRight = line.right() - widthOf(points, figure) - 4;
    if (const int lost = m_seat.pointsBeforeClash - m_seat.points; lost > 0) {
        const QString damage = u'−' + QString::number(lost);
        const TextStyle style{12, colours().panel, true};
        const double badgeWidth = widthOf(damage, style) + 12;
        paintBadge(painter, {labelRight - badgeWidth / 2, line.center().y()}, damage, style, colours().bad);
        labelRight -= badgeWidth + 2;
    }
    paintText(painter, {line.topLeft() + QPointF(0, 3), QPointF(labelRight, line.bottom())}, tr("Command points"),
              {11, colours().mutedText});

    const auto bar = [&](int value, const QColor& colour) {
        paintRounded(
            painter,
            {area.left(), area.bottom() - 6, area.width() * std::min(value, m_startingPoints) / m_startingPoints, 6}, 3,
            colour);
    };
    bar(m_startingPoints, colours().raised);
    bar(m_seat.pointsBeforeClash, translucent(colours().bad, 0.55));
    bar(m_seat.points, colourOfSide(m_seat.side));
}

void SeatPlate::paintArmy(QPainter& painter, const QRectF& area) const
{
    const bool exists = m_seat.army.exists();
    QRectF cell(area.topLeft(), QSizeF((area.width() - 8) / 3, area.height()));
    for (const Figure& figure : armyFigures) {
        paintRounded(painter, cell, 6, translucent(figure.colour, exists ? 0.2 : 0.08));
        paintIcon(painter, {cell.left() + 4, cell.top(), 16, cell.height()}, figure.icon,
                  mixed(figure.colour, colours().text, 0.25));
        paintText(painter, cell.adjusted(19, 0, -1, 0), QString::number(m_seat.army.*figure.value),
                  {15, exists ? colours().text : colours().mutedText, exists, Qt::AlignHCenter});
        cell.translate(cell.width() + 4, 0);
    }
}

void SeatPlate::paintGauge(QPainter& painter, const QRectF& area) const
{
    const QColor used(0xe6b23c);
    const bool isOver = m_seat.load > m_resources;
    paintIcon(painter, {area.topLeft(), QSizeF(14, area.height())}, "resources", colours().warning);
    const QString figures = fill(QStringLiteral("%1/%2"), m_seat.load, m_resources);
    const QColor ink = m_resourcesAreChanged ? abilityInk() : colours().text;
    const TextStyle style{12, isOver ? colours().bad : ink, true, Qt::AlignRight};
    paintText(painter, area, figures, style);

    const QRectF gauge = area.adjusted(18, 4, -std::max(40.0, widthOf(figures, style) + 4), -4);
    const int cells = std::max({m_resources, m_seat.load, 1});
    const double step = gauge.width() / cells;
    for (int cell = 0; cell < cells; ++cell) {
        QColor colour = cell < m_seat.load ? used : colours().border;
        if (cell >= m_resources && isOver)
            colour = colours().bad;
        paintRounded(painter, {gauge.left() + cell * step, gauge.top(), step - (step > 4 ? 2 : 0), gauge.height()}, 1.5,
                     colour);
    }
}

} // namespace everzone
