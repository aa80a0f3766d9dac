#pragma once

#include "app/render/bar_chart.h"
#include "app/render/heat_map.h"

#include <QWidget>

#include <variant>

namespace everzone {

/// Shows one chart in the theme's colours. Its values are also its tool tips and its accessible description, and its
/// title is its accessible name.
class ChartView : public QWidget {
    Q_OBJECT

public:
    using Chart = std::variant<BarChart, HeatMap>;

    /// `name` is the object name.
    explicit ChartView(const QString& name, QWidget* parent = nullptr);

    void setChart(Chart chart);
    const Chart& chart() const { return m_chart; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QString describePoint(const QPoint& point) const;

    Chart m_chart;
};

} // namespace everzone
