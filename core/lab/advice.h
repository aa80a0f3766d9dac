#pragma once

#include "core/base/progress.h"
#include "core/lab/estimate.h"
#include "core/lab/series.h"
#include "core/lab/swaps.h"

namespace everzone::lab {

struct Suggestion {
    Swap swap;
    Estimate gain; ///< In score, measured on matches that had no part in choosing the swap.

    bool operator==(const Suggestion&) const = default;
};

struct Advice {
    Estimate score;          ///< Of the deck as it is; without a count if no swap could be tried.
    QList<Suggestion> swaps; ///< Only those that are clearly better, best first. Each is for the deck as it is.
    int cardsTried = 0;
    int cardsLeftOut = 0; ///< Allowed, but among too many to try.
    qint64 matchesPlayed = 0;
    QStringList ignoredText; ///< The names of the cards, in play or suggested, whose ability text is not played.
    QList<QList<Estimate>> gainsByOpponent; ///< For each of the swaps.
    SwapLimits limits;                      ///< Those that it kept to.

    bool operator==(const Advice&) const = default;
};

/// The matches that measure each finalist, unless the user says otherwise.
inline constexpr qint64 usualAdviceMatches = 20'000;

/// Searches for swaps of cards, leader and locations that raise the deck's score against the opponents. The
/// conditions' matches measure each finalist; the screening before that grows in step, to about twenty times as many.
Result<Advice> findAdvice(const Deck& deck, const QList<Deck>& opponents, const Catalogue& catalogue,
                          const Conditions& conditions, const SwapLimits& limits, Progress& progress);

} // namespace everzone::lab
