#include "core/lab/explain/free_reply.h"

#include "core/lab/explain/trial.h"
#include "core/lab/search/optimise.h"

namespace everzone::lab {

Result<FreeReply> findFreeReply(const Deck& deck, const Catalogue& catalogue, const Conditions& conditions,
                                Progress& progress)
{
    constexpr int partOfSearch = 4;
    constexpr qint64 fewestMatches = 200;
    Conditions search = freshConditions(conditions, 3);
    search.matches = std::max(fewestMatches, conditions.matches / partOfSearch);
    search.weights.clear();
    search.bots = {conditions.bots.last(), conditions.bots.first()};
    SearchWatch watch;
    progress.done = 0;
    const Result<Optimum> best = optimise({.format = conditions.format.name}, {deck}, catalogue, search,
                                          {.copies = SwapLimits::anyCopies}, progress, watch);
    RETURN_IF_ERROR(best);
    const Estimate& theirs = best->score;
    return FreeReply{
        best->deck, {1 - theirs.value, 1 - theirs.high, 1 - theirs.low, theirs.count}, best->matchesPlayed};
}

} // namespace everzone::lab
