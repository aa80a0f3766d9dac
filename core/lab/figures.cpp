#include "core/lab/figures.h"

#include "core/base/language.h"

#include <cmath>

namespace everzone {
namespace {

int decimalsOf(Figure figure)
{
    return figure == Figure::Count ? 0 : figure == Figure::Percent ? 1 : 2;
}

/// The number as it will be shown, so that nothing is written as "-0.0".
double shownValue(double value, Figure figure)
{
    const double scale = std::pow(10.0, decimalsOf(figure));
    return std::round(value * (figure == Figure::Percent ? 100 : 1) * scale) / scale + 0.0;
}

QString written(double shown, Figure figure, int decimals)
{
    const QString number = currentLocale().toString(shown, 'f', decimals);
    return figure == Figure::Percent ? number + u'%' : number;
}

} // namespace

QString figureText(double value, Figure figure)
{
    return written(shownValue(value, figure), figure, decimalsOf(figure));
}

QString changeText(double value, Figure figure)
{
    const double shown = shownValue(value, figure);
    return (shown < 0 ? u'−' : shown > 0 ? u'+' : u'±') + figureText(std::abs(value), figure);
}

std::pair<double, double> shownInterval(double low, double high, Figure figure)
{
    if (figure != Figure::Percent)
        return {low, high};
    constexpr double roundingError = 1e-9;
    const double scale = 100 * std::pow(10.0, decimalsOf(figure));
    return {std::floor(low * scale + roundingError) / scale, std::ceil(high * scale - roundingError) / scale};
}

QString roundFigureText(double value, Figure figure)
{
    return written(shownValue(value, figure), figure, QLocale::FloatingPointShortest);
}

} // namespace everzone
