#pragma once

#include "core/base/progress.h"
#include "core/lab/estimate.h"
#include "core/lab/search/search_watch.h"
#include "core/lab/series.h"
#include "core/lab/swaps.h"

namespace everzone::lab {

/// The matches of a whole search, unless the user says otherwise.
inline constexpr qint64 usualMetagameMatches = 4'000'000;

struct MetagameDeck {
    Deck deck;              ///< Named after its leader and the card that sets it apart; no two alike.
    double share = 0;       ///< How often to play it. The shares add up to 1.
    QList<Estimate> scores; ///< Against each deck of the metagame, in their order; its own has no count.

    bool operator==(const MetagameDeck&) const = default;
};

struct Metagame {
    QList<MetagameDeck> decks; ///< Those worth playing, by falling share.
    Deck reply;                ///< The best deck found against that mix.
    Estimate replyScore;       ///< On matches that had no part in the search. Near a half, the mix is hard to beat.
    QStringList staples;       ///< The codes of the cards that every one of the decks plays that can.
    QStringList unplayed;      ///< The codes of the cards tried that none plays.
    int decksTried = 0;
    int cardsTried = 0;
    int cardsLeftOut = 0; ///< Allowed, but among too many to try.
    qint64 matchesPlayed = 0;
    bool stopped = false;

    bool operator==(const Metagame&) const = default;
};

/// Finds the decks worth playing from the cards of those codes (from all, if there is no list), in about the
/// conditions' number of matches. The curve is what each best reply scored against the mix before it.
Result<Metagame> findMetagame(const std::optional<QStringList>& codes, const Catalogue& catalogue,
                              const Conditions& conditions, const SwapLimits& limits, Progress& progress,
                              SearchWatch& watch);

} // namespace everzone::lab
