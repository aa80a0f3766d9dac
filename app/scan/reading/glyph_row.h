#pragma once

#include "app/scan/plane.h"

namespace everzone::scan {

/// Letters or digits of one colour, side by side.
struct GlyphRow {
    QList<QRect> glyphs;
    QRect box;
    bool isDark = true;
    double strokeWidth = 0;
    double weight = 0;      ///< How much sharp outline it has; 0 if nothing was found.
    double otherWeight = 0; ///< That of such glyphs above and below it.
};

/// The clearest row whose glyphs have their centres in `zone`, dark or light, whatever badge or frame is around it.
/// With `isShort`, as for a number, it is the tallest and most central few.
GlyphRow clearestRow(const Plane& plane, const QRect& zone, bool isShort);

} // namespace everzone::scan
