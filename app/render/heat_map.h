#pragma once

#include "app/render/colours.h"

#include <QList>
#include <QRectF>
#include <QStringList>

#include <optional>

class QPainter;

namespace everzone {

/// A fraction, and the half-width of its interval.
struct HeatCell {
    double share = 0;
    double margin = 0;
};

/// A square of scores, each of its row against its column: tinted good above a half and bad below.
struct HeatMap {
    QString title;
    QStringList names;                    ///< Of the rows, and of the columns.
    QList<std::optional<HeatCell>> cells; ///< Row by row.
};

/// Fills the area, in sizes that follow the painter's font.
void paintHeatMap(QPainter& painter, const QRectF& area, const HeatMap& map, const Colours& colours);

/// The index of the cell under the point when the map is painted in that area and font, or -1.
int cellAt(const QPointF& point, const QRectF& area, const HeatMap& map, const QFont& font);

/// The cell in words, for a tool tip or a screen reader; empty for an empty cell.
QString describeCell(const HeatMap& map, int cell);

} // namespace everzone
