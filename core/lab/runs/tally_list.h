#pragma once

#include "core/lab/estimate.h"

namespace everzone::lab {

/// Several tallies that threads add up as one.
template <typename Tally>
struct TallyList {
    std::vector<Tally> entries;

    TallyList& operator+=(const TallyList& other)
    {
        addEach(entries, other.entries);
        return *this;
    }
};

} // namespace everzone::lab
