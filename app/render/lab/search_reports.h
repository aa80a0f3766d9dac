#pragma once

#include "app/render/lab/report.h"
#include "core/lab/explain/explanation.h"
#include "core/lab/explain/free_reply.h"
#include "core/lab/explain/strong_check.h"
#include "core/lab/search/metagame.h"
#include "core/lab/search/optimise.h"

namespace everzone::lab {

/// A search for the best deck, with as many of its checks as have been made.
struct OptimumFindings {
    Study study; ///< The starting deck, the opponents and the conditions.
    SwapLimits limits;
    Optimum optimum;
    std::optional<Explanation> explanation;
    std::optional<StrongCheck> strongCheck;
    std::optional<FreeReply> freeReply;
};

Report optimumReport(const OptimumFindings& findings, const Catalogue& catalogue);

Report metagameReport(const Metagame& metagame, const Conditions& conditions, const SwapLimits& limits,
                      const Catalogue& catalogue);

} // namespace everzone::lab
