#include "app/gui/widgets/chart_view.h"

#include "app/gui/workspace/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace everzone {

ChartView::ChartView(const QString& name, QWidget* parent) : QWidget(parent)
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void ChartView::setChart(Chart chart)
{
    m_chart = std::move(chart);
    QStringList lines;
    if (const auto* bars = std::get_if<BarChart>(&m_chart)) {
        for (int category = 0; category < bars->categories.size(); ++category)
            lines << describeCategory(*bars, category);
    } else {
        const auto& map = std::get<HeatMap>(m_chart);
        for (int cell = 0; cell < map.cells.size(); ++cell)
            lines << describeCell(map, cell);
        lines.removeAll(QString());
    }
    setAccessibleDescription(lines.join(u'\n'));
    if (const QString title = std::visit([](const auto& shown) { return shown.title; }, m_chart); !title.isEmpty())
        setAccessibleName(title);
    updateGeometry();
    update();
}

QSize ChartView::sizeHint() const
{
    const int line = fontMetrics().height();
    const auto* map = std::get_if<HeatMap>(&m_chart);
    return {line * 18, map ? line * (3 + 5 * static_cast<int>(map->names.size()) / 2) : line * 13};
}

QSize ChartView::minimumSizeHint() const
{
    const int line = fontMetrics().height();
    return {line * 10, line * 7};
}

bool ChartView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), describePoint(help->pos()), this);
    return true;
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (const auto* bars = std::get_if<BarChart>(&m_chart))
        paintBarChart(painter, rect(), *bars, colours());
    else
        paintHeatMap(painter, rect(), std::get<HeatMap>(m_chart), colours());
}

QString ChartView::describePoint(const QPoint& point) const
{
    if (const auto* bars = std::get_if<BarChart>(&m_chart)) {
        const int category = categoryAt(point, rect(), *bars, font());
        return category < 0 ? QString() : describeCategory(*bars, category);
    }
    const auto& map = std::get<HeatMap>(m_chart);
    return describeCell(map, cellAt(point, rect(), map, font()));
}

} // namespace everzone
