#pragma once

#include <QString>

#include <utility>

namespace everzone {

/// How a number is written, in the current language.
enum class Figure {
    Count,   ///< 12,500
    Decimal, ///< 3.25
    Percent, ///< 48.5%, from a fraction
};

QString figureText(double value, Figure figure);

/// With its sign, for a change: "+1.5%".
QString changeText(double value, Figure figure);

/// The ends of an interval. A rate's are moved outwards to figures that can be shown, or one that is nearly sure would
/// read "100.0% to 100.0%".
std::pair<double, double> shownInterval(double low, double high, Figure figure);

/// With no trailing zeros, for the marks of an axis: "50%".
QString roundFigureText(double value, Figure figure);

} // namespace everzone
