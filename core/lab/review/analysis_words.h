#pragma once

#include "core/lab/review/match_analysis.h"

/// An analysis in the current language, for the window and the terminal. The match must be the one that was analysed.
namespace everzone::lab {

struct DecisionText {
    QString place;   ///< "Battle 2, turn 1"
    QString cost;    ///< "−12.3%"
    QString played;  ///< "Played: keep the hand"
    QString better;  ///< "Strong bot: take a mulligan"
    QString chances; ///< With both moves, and the interval of their difference.
};

DecisionText describeDecision(const Match& match, const CostlyDecision& decision);

/// How many decisions were looked at, and whether any, or any other, clearly cost something.
QString describeAnalysis(const Match& match, const MatchAnalysis& analysis);

/// What the chances are, and what they are not.
QString analysisNote();

} // namespace everzone::lab
