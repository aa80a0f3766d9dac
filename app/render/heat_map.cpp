#include "app/render/heat_map.h"

#include "app/render/chart_text.h"
#include "core/base/fill.h"
#include "core/lab/figures.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace everzone {
namespace {

struct HeatMapWords {
    Q_DECLARE_TR_FUNCTIONS(HeatMapWords)
};

/// A score this far from a half has the deepest tint.
constexpr double fullTintDistance = 0.15;

/// The cells, without the title and the names.
QRectF gridOf(const QRectF& area, const HeatMap& map, const QFontMetricsF& metrics)
{
    double nameWidth = 0;
    for (const QString& name : map.names)
        nameWidth = std::max(nameWidth, metrics.horizontalAdvance(name));
    return area.adjusted(std::min(nameWidth, area.width() / 4) + metrics.height(),
                         metrics.height() * (map.title.isEmpty() ? 1.3 : 3), 0, 0);
}

void paintCell(QPainter& painter, const QRectF& box, const std::optional<HeatCell>& cell, const Colours& colours)
{
    const QFontMetricsF metrics(painter.font(), painter.device());
    const double line = metrics.height();
    const double gap = std::min(line / 10, box.height() / 10);
    const double lead = cell ? cell->share - 0.5 : 0;
    const double tint = 0.6 * std::min(1.0, std::abs(lead) / fullTintDistance);
    painter.setPen(Qt::NoPen);
    painter.setBrush(cell ? mixed(colours.raised, lead > 0 ? colours.good : colours.bad, tint) : colours.window);
    painter.drawRoundedRect(box.adjusted(gap, gap, -gap, -gap), line / 4, line / 4);
    if (!cell || box.height() < line || box.width() < metrics.horizontalAdvance("100.0%"))
        return;

    const bool showMargin = box.height() > line * 2.2;
    paintChartText(painter, box.translated(0, showMargin ? -line * 0.42 : 0), Qt::AlignCenter,
                   figureText(cell->share, Figure::Percent), colours.text);
    if (showMargin) {
        painter.save();
        painter.setFont(scaledFont(painter.font(), 0.8));
        paintChartText(painter, box.translated(0, line * 0.52), Qt::AlignCenter,
                       u'±' + figureText(cell->margin, Figure::Percent), mixed(colours.text, colours.mutedText, 0.5));
        painter.restore();
    }
}

} // namespace

void paintHeatMap(QPainter& painter, const QRectF& area, const HeatMap& map, const Colours& colours)
{
    const QFontMetricsF metrics(painter.font(), painter.device());
    const QRectF grid = gridOf(area, map, metrics);
    const qsizetype count = map.names.size();
    if (count == 0 || !grid.isValid())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintChartTitle(painter, area, map.title, colours.text);
    const QSizeF cell = grid.size() / static_cast<double>(count);
    const double line = metrics.height();
    for (int row = 0; row < count; ++row) {
        const double top = grid.top() + row * cell.height();
        paintChartText(painter, QRectF(area.left(), top, grid.left() - area.left() - line / 2, cell.height()),
                       Qt::AlignRight | Qt::AlignVCenter, map.names[row], colours.text);
        paintChartText(painter, QRectF(grid.left() + row * cell.width(), grid.top() - line * 1.2, cell.width(), line),
                       Qt::AlignCenter, map.names[row], colours.mutedText);
        for (int column = 0; column < count; ++column) {
            paintCell(painter, QRectF(QPointF(grid.left() + column * cell.width(), top), cell),
                      map.cells.value(row * count + column), colours);
        }
    }
    painter.restore();
}

int cellAt(const QPointF& point, const QRectF& area, const HeatMap& map, const QFont& font)
{
    const QRectF grid = gridOf(area, map, QFontMetricsF(font));
    const int count = static_cast<int>(map.names.size());
    if (count == 0 || !grid.isValid() || !grid.contains(point))
        return -1;
    const auto slot = [count](double share) { return std::min(count - 1, static_cast<int>(share * count)); };
    return slot((point.y() - grid.top()) / grid.height()) * count + slot((point.x() - grid.left()) / grid.width());
}

QString describeCell(const HeatMap& map, int cell)
{
    const std::optional<HeatCell> score = map.cells.value(cell);
    if (!score)
        return {};
    return fill(HeatMapWords::tr("%1 against %2: %3 ±%4"), map.names[cell / map.names.size()],
                map.names[cell % map.names.size()], figureText(score->share, Figure::Percent),
                figureText(score->margin, Figure::Percent));
}

} // namespace everzone
