#pragma once

#include <QColor>
#include <QRectF>
#include <QString>

class QPainter;

namespace everzone {

/// Paints resources/icons/NAME.svg, a 24×24 drawing in `currentColor`, centred in the area. Safe on any thread.
/// Races, terrains and kinds have icons named by idOf(); so have "resources", "attack", "defence", "range", "turns".
void paintIcon(QPainter& painter, const QRectF& area, const QString& name, const QColor& colour);

} // namespace everzone
