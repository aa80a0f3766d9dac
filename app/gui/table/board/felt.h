#pragma once

#include "app/gui/table/board/table_layout.h"

class QPainter;

namespace everzone {

/// All that lies under the cards: the ground in the terrain's colour, the middle strip and the zones' captions.
void paintFelt(QPainter& painter, const QRect& area, const Scene& scene, const TableLayout& layout);

} // namespace everzone
