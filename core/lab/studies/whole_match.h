#pragma once

#include "core/lab/card_use.h"

namespace everzone::lab {

struct WholeMatchTally {
    Sample damage;                    ///< In a match, by strikes and abilities.
    std::vector<Sample> damageByTurn; ///< From turn 1, counted through the whole match.
    std::vector<Sample> damageSoFar;  ///< The same, added up.
    std::vector<qint64> mulligans;    ///< The battles with none, one, two…

    WholeMatchTally& operator+=(const WholeMatchTally& other);
    bool operator==(const WholeMatchTally&) const = default;
};

/// A deck against a goldfish that never falls, so that every battle is fought.
struct WholeMatches {
    WholeMatchTally tally;
    CardUse use;

    bool operator==(const WholeMatches&) const = default;
};

/// Such a match is several times as long as one that ends with the kill, and says much more.
inline constexpr qint64 mostWholeMatches = 5000;

/// Plays the conditions' number of matches, up to mostWholeMatches.
Result<WholeMatches> playWholeMatches(const Deck& deck, const Catalogue& catalogue, Conditions conditions,
                                      Progress& progress);

/// The damage in that match of a series whose goldfish is endless.
int wholeMatchDamage(const Series& series, qint64 number);

} // namespace everzone::lab
