#include "app/gui/table/review/points_chart.h"

#include "app/gui/table/board/table_paint.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace everzone {
namespace {

constexpr int legendHeight = 26;

/// Each side has its own dashes too, since colour is never the only signal.
QPen penOfSide(int side)
{
    constexpr std::array styles{Qt::SolidLine,   Qt::DashLine,       Qt::DotLine,
                                Qt::DashDotLine, Qt::DashDotDotLine, Qt::SolidLine};
    return {colourOfSide(side), side + 1 == engine::maxSeats ? 1.2 : 2.4, styles.at(side), Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

PointsChart::PointsChart()
{
    setObjectName("pointsChart");
    setAccessibleName(tr("Command points over the match"));
    setMouseTracking(true);
    setMinimumHeight(160);
}

void PointsChart::present(const Match& match, const std::vector<BattleLine>& lines)
{
    constexpr int roundTo = 10;
    m_lines = lines;
    m_sides = sideNames(match);
    m_hovered = -1;
    int most = match.commandPoints;
    QStringList description;
    for (const BattleLine& line : lines) {
        for (const BattleLine::Points& points : line.afterTurns)
            most = std::max(most, std::ranges::max(points));
        description << describe(line);
    }
    m_top = (most + roundTo - 1) / roundTo * roundTo;
    setAccessibleDescription(description.join(u'\n'));
    update();
}

QString PointsChart::describe(const BattleLine& line) const
{
    QStringList parts{fill(tr("Battle %1"), line.battle)};
    for (int side = 0; side < m_sides.size(); ++side)
        parts << fill("%1: %2", m_sides[side], pointsAfter(line, side));
    return parts.join(u'\n');
}

QRectF PointsChart::plot() const
{
    const double axis = widthOf(QString::number(m_top), {}) + 10;
    return QRectF(rect()).adjusted(axis, legendHeight + 6, -6, -22);
}

QRectF PointsChart::bandOf(int index) const
{
    const QRectF area = plot();
    const double width = area.width() / static_cast<double>(m_lines.size());
    return {area.left() + index * width, area.top(), width, area.height()};
}

double PointsChart::heightOf(int points) const
{
    return plot().bottom() - plot().height() * points / m_top;
}

int PointsChart::battleAt(QPointF point) const
{
    if (m_lines.empty() || point.y() < legendHeight)
        return -1;
    const int index = static_cast<int>(std::floor((point.x() - plot().left()) / bandOf(0).width()));
    return index < std::ssize(m_lines) ? std::max(index, -1) : -1;
}

bool PointsChart::event(QEvent* event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::Leave) {
        m_hovered = event->type() == QEvent::Leave ? -1 : battleAt(static_cast<QMouseEvent*>(event)->position());
        setCursor(m_hovered < 0 ? Qt::ArrowCursor : Qt::PointingHandCursor);
        update();
    } else if (event->type() == QEvent::MouseButtonRelease) {
        const auto* click = static_cast<QMouseEvent*>(event);
        if (const int index = battleAt(click->position()); index >= 0 && click->button() == Qt::LeftButton)
            emit battleClicked(index);
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const int index = battleAt(help->pos());
        QToolTip::showText(help->globalPos(), index < 0 ? QString() : describe(m_lines[index]), this);
        return true;
    }
    return QWidget::event(event);
}

void PointsChart::paintEvent(QPaintEvent* /*event*/)
{
    if (m_lines.empty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintFrame(painter);
    paintLegend(painter);
    for (int side = 0; side < m_sides.size(); ++side)
        paintSide(painter, side);
}

void PointsChart::paintLegend(QPainter& painter) const
{
    constexpr double sample = 20;
    constexpr double gap = 14;
    const TextStyle style{.colour = colours().text};
    const auto sides = static_cast<double>(m_sides.size());
    const double room = width() - sides * (sample + gap);
    const bool allFit = widthOf(m_sides.join(u' '), style) <= room;
    double left = 2;
    for (int side = 0; side < m_sides.size(); ++side) {
        painter.setPen(penOfSide(side));
        painter.drawLine(QPointF(left, legendHeight / 2.0), QPointF(left + sample, legendHeight / 2.0));
        const double taken = std::min(allFit ? room : room / sides, widthOf(m_sides[side], style) + 2);
        paintText(painter, {left + sample + 5, 0, taken, legendHeight}, m_sides[side], style);
        left += sample + taken + gap;
    }
}

void PointsChart::paintFrame(QPainter& painter) const
{
    constexpr double labelWidth = 26;
    const QRectF area = plot();
    const int labelEvery = static_cast<int>(std::ceil(labelWidth / bandOf(0).width()));
    for (int index = 0; index < std::ssize(m_lines); ++index) {
        const QRectF band = bandOf(index);
        if (index == m_hovered || index % 2 == 1)
            painter.fillRect(band, index == m_hovered ? translucent(colours().accent, 0.16)
                                                      : translucent(colours().text, 0.04));
        if (index % labelEvery == 0)
            paintText(painter, {band.center().x() - labelWidth, area.bottom() + 4, 2 * labelWidth, 18},
                      QString::number(index + 1), {11, colours().mutedText, false, Qt::AlignHCenter});
    }
    constexpr int lines = 5;
    const int step = m_top <= 30 ? lines : m_top / lines;
    for (int points = 0; points <= m_top; points += step) {
        const double y = heightOf(points);
        painter.setPen(QPen(translucent(colours().border, points == 0 ? 1 : 0.5), 1));
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        paintText(painter, {0, y - 8, area.left() - 6, 16}, QString::number(points),
                  {11, colours().mutedText, false, Qt::AlignRight});
    }
}

void PointsChart::paintSide(QPainter& painter, int side) const
{
    QPolygonF course{QPointF(plot().left(), heightOf(m_lines.front().before[side]))};
    QPolygonF changes;
    for (int index = 0; index < std::ssize(m_lines) && m_lines[index].before[side] > 0; ++index) {
        const QRectF band = bandOf(index);
        const std::vector<BattleLine::Points>& turns = m_lines[index].afterTurns;
        for (int turn = 0; turn < std::ssize(turns); ++turn) {
            const QPointF point(band.left() + band.width() * (turn + 1) / static_cast<double>(turns.size()),
                                heightOf(turns[turn][side]));
            if (!qFuzzyCompare(point.y(), course.last().y()))
                changes << point;
            course << point;
        }
    }
    painter.setPen(penOfSide(side));
    painter.drawPolyline(course);
    painter.setPen(QPen(colourOfSide(side), 7, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoints(changes);
}

} // namespace everzone
