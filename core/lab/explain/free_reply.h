#pragma once

#include "core/base/progress.h"
#include "core/lab/estimate.h"
#include "core/lab/series.h"
#include "core/lab/swaps.h"

namespace everzone::lab {

/// How a deck fares against the best that a short search finds against it, from all cards and with any number of
/// copies.
struct FreeReply {
    Deck reply;
    Estimate score; ///< The deck's, not the reply's. A longer search could only lower it.
    qint64 matchesPlayed = 0;

    bool operator==(const FreeReply&) const = default;
};

/// Whether the format lets an opponent play any number of copies, so that the question matters.
inline bool allowsFreeReply(const Format& format)
{
    return format.copyLimit == 0;
}

/// Takes the conditions of the search, as explain() does, and plays a quarter of its matches. It starts the progress
/// anew.
Result<FreeReply> findFreeReply(const Deck& deck, const Catalogue& catalogue, const Conditions& conditions,
                                Progress& progress);

} // namespace everzone::lab
