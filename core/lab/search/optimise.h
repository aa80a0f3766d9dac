#pragma once

#include "core/base/progress.h"
#include "core/lab/estimate.h"
#include "core/lab/search/search_watch.h"
#include "core/lab/series.h"
#include "core/lab/swaps.h"

namespace everzone::lab {

/// The matches of a whole search, unless the user says otherwise.
inline constexpr qint64 usualOptimiseMatches = 200'000;

struct Optimum {
    Deck deck;      ///< The starting deck with other lines. It is legal, and unchanged if nothing better was found.
    Estimate score; ///< On matches that had no part in the search, like the next two.
    Estimate startScore; ///< Without a count if the starting deck was not legal.
    Estimate gain;       ///< Likewise.
    int cardsTried = 0;
    int cardsLeftOut = 0; ///< Allowed, but among too many to try.
    qint64 matchesPlayed = 0;
    bool stopped = false;

    bool operator==(const Optimum&) const = default;
};

/// Searches for the legal deck that scores most against the opponents, weighted as the conditions say, in about the
/// conditions' number of matches. It keeps the starting deck's race and its locked cards; from a deck with no race it
/// tries all three, so an empty deck against one opponent asks what beats that opponent. The curve is the best score.
Result<Optimum> optimise(const Deck& start, const QList<Deck>& opponents, const Catalogue& catalogue,
                         const Conditions& conditions, const SwapLimits& limits, Progress& progress,
                         SearchWatch& watch);

} // namespace everzone::lab
