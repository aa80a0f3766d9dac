#pragma once

#include "core/lab/figures.h"

namespace everzone {

/// An exact chance as a percentage that shows 0% and 100% only for what is impossible or certain.
inline QString chanceText(double chance)
{
    constexpr double roundingError = 1e-13;
    constexpr double leastShown = 0.001;
    if (chance > 0 && chance < leastShown)
        return u'<' + figureText(leastShown, Figure::Percent);
    if (chance > 1 - leastShown && chance < 1 - roundingError)
        return u'>' + figureText(1 - leastShown, Figure::Percent);
    return figureText(chance, Figure::Percent);
}

} // namespace everzone
