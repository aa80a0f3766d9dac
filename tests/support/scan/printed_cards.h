#pragma once

#include "app/scan/reading/layout.h"
#include "core/engine/random.h"

#include <QImage>

/// Made-up printed cards, none of which looks like the face that the product draws.
namespace everzone::test {

enum class Design {
    Classic,    ///< A black border, a serif face, dark on light, numbers in discs.
    Night,      ///< A white border, a geometric face, light on dark, numbers in a column of boxes.
    Borderless, ///< Art to the edge, narrow capitals at the foot, bare numbers with signs.
    Typed,      ///< A coloured border with square corners, a typewriter face, numbers in rings.
    Place,      ///< A location, printed on its side, in italics.
};
inline constexpr std::array allDesigns{Design::Classic, Design::Night, Design::Borderless, Design::Typed,
                                       Design::Place};

using PrintedValues = QMap<scan::Zone, QString>;

scan::Layout layoutOf(Design design);
PrintedValues randomValues(Design design, engine::Random& random);
/// Clear beyond its rounded corners.
QImage printedCard(Design design, const PrintedValues& values, engine::Random& random);

double between(engine::Random& random, double low, double high);

} // namespace everzone::test
