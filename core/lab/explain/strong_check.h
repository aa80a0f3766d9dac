#pragma once

#include "core/base/progress.h"
#include "core/lab/estimate.h"
#include "core/lab/series.h"

namespace everzone::lab {

enum class StrongVerdict {
    Holds,    ///< The strong bot clearly gains too.
    Shrinks,  ///< It clearly gains, but clearly less than half as much.
    Fails,    ///< It shows no clear gain, and clearly less than the standard bot's.
    TooClose, ///< These matches cannot tell.
    NoGain,   ///< The standard bot shows no clear gain to check.
};

/// A found deck and the one that it started from, with the strong bot in both seats.
struct StrongCheck {
    Estimate score;
    Estimate startScore;   ///< Without a count if the start was not legal. The gains are then over an even score.
    Estimate gain;         ///< Without a count if the verdict is NoGain, like the scores.
    Estimate standardGain; ///< The same with the bots of the search.
    StrongVerdict verdict = StrongVerdict::TooClose;
    qint64 matchesPlayed = 0; ///< By the strong bot.

    bool isWarning() const { return verdict == StrongVerdict::Shrinks || verdict == StrongVerdict::Fails; }
    bool operator==(const StrongCheck&) const = default;
};

/// How hard the strong bot thinks in this check: at full effort it would play too few matches to tell anything.
inline constexpr double checkEffort = 0.125;

StrongVerdict strongVerdictOn(const Estimate& strongGain, const Estimate& standardGain);

/// Takes the conditions of the search, as explain() does: about 5 s at the usual budget.
Result<StrongCheck> checkWithStrongBot(const Deck& start, const Deck& found, const QList<Deck>& opponents,
                                       const Catalogue& catalogue, const Conditions& conditions, Progress& progress);

} // namespace everzone::lab
