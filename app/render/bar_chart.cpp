#include "app/render/bar_chart.h"

#include "app/render/chart_text.h"
#include "core/base/fill.h"

#include <QPainter>

#include <cmath>

namespace everzone {
namespace {

constexpr double smallPrint = 0.88;

/// Where everything goes.
struct Layout {
    double line = 0; ///< The height of a line of small print: the unit of all gaps.
    double step = 0; ///< Between two marks of the value axis.
    int steps = 0;
    QRectF legend;
    QRectF plot;
    double groupWidth = 0;

    double yOf(double value) const { return plot.bottom() - plot.height() * std::max(0.0, value) / (step * steps); }
};

double highestValue(const BarChart& chart)
{
    double highest = chart.reference.value_or(0);
    for (const BarSeries& series : chart.series) {
        for (const Bar& bar : series.bars)
            highest = std::max({highest, bar.value, bar.high});
    }
    return highest > 0 ? highest : 1;
}

/// The smallest of 1, 2, 5, 10… times a power of ten that is at least `rough`.
double roundStep(double rough)
{
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= rough * 0.999)
            return factor * power;
    }
    return 10 * power;
}

Layout layOut(QRectF area, const BarChart& chart, const QFontMetricsF& metrics)
{
    Layout layout;
    layout.line = metrics.height();
    if (!chart.title.isEmpty())
        area.setTop(area.top() + layout.line * 1.5);
    if (chart.series.size() > 1) {
        layout.legend = QRectF(area.topLeft(), QSizeF(area.width(), layout.line));
        area.setTop(layout.legend.bottom());
    }
    area.adjust(0, layout.line * 1.1, 0, -layout.line * (chart.categoryTitle.isEmpty() ? 1.3 : 2.4));

    const double highest = highestValue(chart);
    const double finest = chart.figure == Figure::Count ? 1 : chart.figure == Figure::Percent ? 0.001 : 0.01;
    layout.step = std::max(finest, roundStep(highest / std::clamp(area.height() / (layout.line * 1.6), 2.0, 5.0)));
    layout.steps = std::max(1, static_cast<int>(std::ceil(highest / layout.step - 1e-6)));
    double markWidth = 0;
    for (int mark = 0; mark <= layout.steps; ++mark)
        markWidth = std::max(markWidth, metrics.horizontalAdvance(roundFigureText(mark * layout.step, chart.figure)));
    layout.plot = area.adjusted(markWidth + layout.line * 0.5, 0, 0, 0);
    layout.groupWidth = layout.plot.width() / std::max<qsizetype>(1, chart.categories.size());
    return layout;
}

QColor seriesColour(const BarChart& chart, int index, const Colours& colours)
{
    const std::array stock{colours.accent, colours.mutedText, colours.good, colours.bad, colours.warning};
    return chart.series[index].colour.isValid() ? chart.series[index].colour : stock[index % stock.size()];
}

void paintLegend(QPainter& painter, const Layout& layout, const BarChart& chart, const Colours& colours)
{
    const QFontMetricsF metrics(painter.font(), painter.device());
    const double widest = layout.legend.width() / chart.series.size() - layout.line * 1.5;
    double left = layout.legend.left();
    for (int index = 0; index < chart.series.size(); ++index) {
        const double side = layout.line * 0.6;
        painter.fillRect(QRectF(left, layout.legend.center().y() - side / 2, side, side),
                         seriesColour(chart, index, colours));
        const QString& name = chart.series[index].name;
        const QRectF box(left + layout.line * 0.9, layout.legend.top(),
                         std::min(widest, metrics.horizontalAdvance(name) + 1), layout.line);
        paintChartText(painter, box, Qt::AlignLeft | Qt::AlignVCenter, name, colours.mutedText);
        left = box.right() + layout.line * 0.6;
    }
}

void paintAxes(QPainter& painter, const QRectF& area, const Layout& layout, const BarChart& chart,
               const Colours& colours)
{
    const QRectF& plot = layout.plot;
    for (int mark = 0; mark <= layout.steps; ++mark) {
        const double y = layout.yOf(mark * layout.step);
        painter.setPen(QPen(mark == 0 ? colours.mutedText : colours.border, layout.line / 16));
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        const QRectF box(area.left(), y - layout.line / 2, plot.left() - area.left() - layout.line * 0.4, layout.line);
        paintChartText(painter, box, Qt::AlignRight | Qt::AlignVCenter,
                       roundFigureText(mark * layout.step, chart.figure), colours.mutedText);
    }

    // Crowded numbers are thinned out; names are all kept, and shortened.
    const int stride = std::max(1, static_cast<int>(std::ceil(layout.line * 1.2 / std::max(1.0, layout.groupWidth))));
    for (int category = 0; category < chart.categories.size(); category += stride) {
        const double width = layout.groupWidth * stride;
        const QRectF box(plot.left() + (category + 0.5) * layout.groupWidth - width / 2,
                         plot.bottom() + layout.line * 0.25, width, layout.line);
        paintChartText(painter, box, Qt::AlignCenter, chart.categories[category], colours.text);
    }
    paintChartText(painter, QRectF(plot.left(), area.bottom() - layout.line, plot.width(), layout.line),
                   Qt::AlignCenter, chart.categoryTitle, colours.mutedText);
}

void paintWhiskers(QPainter& painter, const Layout& layout, double x, const Bar& bar, const QColor& colour)
{
    const double reach = layout.line * 0.2;
    painter.setPen(QPen(colour, layout.line / 14));
    painter.drawLine(QLineF(x, layout.yOf(bar.low), x, layout.yOf(bar.high)));
    for (const double end : {bar.low, bar.high})
        painter.drawLine(QLineF(x - reach, layout.yOf(end), x + reach, layout.yOf(end)));
}

/// On a patch of the background, so that no line runs through it.
void paintValue(QPainter& painter, const QPointF& above, const QString& text, const Colours& colours)
{
    const QFontMetricsF metrics(painter.font(), painter.device());
    QRectF box(0, 0, metrics.horizontalAdvance(text), metrics.height() * 0.85);
    box.moveCenter(above - QPointF(0, metrics.height() * 0.58));
    painter.fillRect(box, colours.panel);
    paintChartText(painter, box, Qt::AlignCenter, text, colours.text);
}

bool valuesFit(const BarChart& chart, const QFontMetricsF& metrics, double room)
{
    return std::ranges::all_of(chart.series, [&](const BarSeries& series) {
        return std::ranges::all_of(series.bars, [&](const Bar& bar) {
            return metrics.horizontalAdvance(figureText(bar.value, chart.figure)) < room;
        });
    });
}

void paintBars(QPainter& painter, const Layout& layout, const BarChart& chart, const Colours& colours)
{
    const qsizetype count = chart.series.size();
    const double slot = std::min(layout.groupWidth * 0.8 / count, layout.line * 4);
    const double room = count == 1 ? layout.groupWidth : slot;
    const bool showValues = valuesFit(chart, QFontMetricsF(painter.font(), painter.device()), room);
    for (int index = 0; index < count; ++index) {
        const QList<Bar>& bars = chart.series[index].bars;
        for (int category = 0; category < std::min(bars.size(), chart.categories.size()); ++category) {
            const Bar& bar = bars[category];
            const double x =
                layout.plot.left() + (category + 0.5) * layout.groupWidth + (index + 0.5 - count / 2.0) * slot;
            const QRectF shape(QPointF(x - slot * 0.46, layout.yOf(bar.value)),
                               QPointF(x + slot * 0.46, layout.plot.bottom()));
            painter.setPen(Qt::NoPen);
            painter.setBrush(seriesColour(chart, index, colours));
            painter.drawRoundedRect(shape, layout.line / 8, layout.line / 8);
            if (bar.value > 0 && bar.high > bar.low)
                paintWhiskers(painter, layout, x, bar, colours.text);
            if (showValues && bar.value > 0)
                paintValue(painter, {x, layout.yOf(std::max(bar.value, bar.high))}, figureText(bar.value, chart.figure),
                           colours);
        }
    }
}

} // namespace

void paintBarChart(QPainter& painter, const QRectF& area, const BarChart& chart, const Colours& colours)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    paintChartTitle(painter, area, chart.title, colours.text);
    painter.setFont(scaledFont(painter.font(), smallPrint));
    const Layout layout = layOut(area, chart, QFontMetricsF(painter.font(), painter.device()));
    if (layout.plot.isValid() && !chart.series.isEmpty()) {
        if (chart.series.size() > 1)
            paintLegend(painter, layout, chart, colours);
        paintAxes(painter, area, layout, chart, colours);
        if (chart.reference) {
            const double y = layout.yOf(*chart.reference);
            painter.setPen(QPen(colours.mutedText, layout.line / 14, Qt::DashLine));
            painter.drawLine(QLineF(layout.plot.left(), y, layout.plot.right(), y));
        }
        paintBars(painter, layout, chart, colours);
    }
    painter.restore();
}

int categoryAt(const QPointF& point, const QRectF& area, const BarChart& chart, const QFont& font)
{
    const Layout layout = layOut(area, chart, QFontMetricsF(scaledFont(font, smallPrint)));
    if (!layout.plot.isValid() || point.x() < layout.plot.left())
        return -1;
    const int category = static_cast<int>((point.x() - layout.plot.left()) / layout.groupWidth);
    return category < chart.categories.size() ? category : -1;
}

QString describeCategory(const BarChart& chart, int category)
{
    QStringList values;
    for (const BarSeries& series : chart.series) {
        const Bar bar = series.bars.value(category);
        QString text = figureText(bar.value, chart.figure);
        if (bar.high > bar.low)
            text += fill(" (%1 – %2)", figureText(bar.low, chart.figure), figureText(bar.high, chart.figure));
        values << (chart.series.size() > 1 ? series.name + u' ' + text : text);
    }
    return chart.categories.value(category) + ": " + values.join("; ");
}

} // namespace everzone
