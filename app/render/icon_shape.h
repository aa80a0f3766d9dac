#pragma once

#include <array>
#include <vector>

namespace everzone {

struct IconStep {
    char verb;
    std::array<double, 7> numbers;
};

/// One element of an SVG file in resources/icons, with all that it inherits.
struct IconShape {
    /// The file's path in that folder, without its ending.
    const char* icon;
    /// Of the square that the icon is drawn in.
    double side;
    /// A colour, "currentColor" or "none".
    const char* fill;
    const char* stroke;
    double strokeWidth;
    /// 't', 's' and 'r', for translate, scale and rotate.
    std::vector<IconStep> transform;
    /// SVG's path commands; 'R' is a rectangle (x, y, width, height, corner) and 'O' a circle (x, y, radius).
    std::vector<IconStep> outline;
};

/// Every icon's shapes, from back to front. The build writes this table.
const std::vector<IconShape>& iconShapes();

} // namespace everzone
