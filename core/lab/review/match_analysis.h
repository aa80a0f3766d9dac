#pragma once

#include "core/base/progress.h"
#include "core/lab/estimate.h"
#include "core/match/match.h"

namespace everzone::lab {

/// A decision in which the strong bot's move leaves clearly better chances of winning the match.
struct CostlyDecision {
    int moveCount = 0; ///< How many moves came before.
    engine::Move played;
    engine::Move better;
    double chanceWithPlayed = 0;
    double chanceWithBetter = 0;
    Estimate cost; ///< The difference, from play-outs that had no part in picking this decision.

    bool operator==(const CostlyDecision&) const = default;
};

struct MatchAnalysis {
    static constexpr int mostCostly = 3;
    static constexpr int mostExamined = 150;

    int seat = 0;
    int decisions = 0;
    int examined = 0;                   ///< All of them, unless the match is very long.
    int differing = 0;                  ///< Of those, where the strong bot would have done otherwise.
    std::vector<CostlyDecision> costly; ///< The dearest first.

    bool operator==(const MatchAnalysis&) const = default;
};

struct AnalysisOptions {
    int threads = 0;   ///< 0 for one for each core. It changes nothing but the time.
    double effort = 1; ///< A share of the usual work.
};

/// Finds the decisions that cost that seat most, judging each only by what the seat knew at the time. The work is
/// bounded whatever the match, and one match always gives one result. What a cancelled run gives means nothing.
Result<MatchAnalysis> analyseMatch(const Match& match, int seat, Progress& progress, AnalysisOptions options = {});

/// The seat that a review is most likely about: a person's before a bot's, and then the first side's, which in
/// a match of the lab is the deck under study.
int seatToAnalyse(const Match& match);

} // namespace everzone::lab
