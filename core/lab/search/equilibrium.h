#pragma once

#include <vector>

namespace everzone::lab {

/// `[row][column]` is what the row's deck gains from meeting the column's: its score less a half.
using Payoffs = std::vector<std::vector<double>>;

/// How often to play each deck so that none of them gains against the mix. The shares add up to 1.
std::vector<double> equilibriumOf(const Payoffs& payoffs);

} // namespace everzone::lab
