#pragma once

#include "app/render/colours.h"
#include "core/lab/figures.h"

#include <QList>
#include <QRectF>
#include <QStringList>

#include <optional>

class QPainter;

namespace everzone {

/// A value of 0 or more. An interval is drawn as whiskers, if `high` is above `low`.
struct Bar {
    double value = 0;
    double low = 0;
    double high = 0;
};

struct BarSeries {
    QString name;    ///< For the legend, which is shown when there are several series.
    QList<Bar> bars; ///< One for each category.
    QColor colour;   ///< If invalid, the chart picks one.
};

/// Upright bars: a group for each category, and in each group a bar for each series.
struct BarChart {
    QString title;
    QStringList categories;
    QList<BarSeries> series;
    Figure figure = Figure::Count;
    QString categoryTitle;           ///< Under the categories.
    std::optional<double> reference; ///< A dashed line, such as that of an even score.
};

/// Fills the area, whose background should be the panel colour, in sizes that follow the painter's font, so that it
/// suits a screen and a page alike.
void paintBarChart(QPainter& painter, const QRectF& area, const BarChart& chart, const Colours& colours);

/// The category under the point when the chart is painted in that area and font, or -1.
int categoryAt(const QPointF& point, const QRectF& area, const BarChart& chart, const QFont& font);

/// One category's values in words, for a tool tip or a screen reader.
QString describeCategory(const BarChart& chart, int category);

} // namespace everzone
