#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace everzone {

QFont scaledFont(QFont font, double factor, bool bold = false);

/// One line in the painter's font, shortened with "…" if the box is too narrow.
void paintChartText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, const QString& text,
                    const QColor& colour);

/// The title in bold at the top left of the area.
void paintChartTitle(QPainter& painter, const QRectF& area, const QString& title, const QColor& colour);

} // namespace everzone
