#pragma once

#include "core/base/progress.h"
#include "core/lab/estimate.h"
#include "core/lab/series.h"

namespace everzone::lab {

/// How a deck did at one location.
struct LocationTally {
    qint64 battles = 0;
    qint64 mulliganed = 0; ///< The battles with at least one mulligan.
    qint64 deadDraws = 0;  ///< The hands that, as drawn, had no unit that could fight here, the leader aside.
    qint64 deadHands = 0;  ///< The hands that, as kept, had none, with the leader.
    /// Of the army in each clash.
    Sample attack;
    Sample defence;
    Sample range;
    Sample units;
    Sample unusedResources;

    LocationTally& operator+=(const LocationTally& other);
    bool operator==(const LocationTally&) const = default;
};

struct GoldfishTally {
    qint64 matches = 0;
    Sample turnsToWin; ///< Of the matches that brought the goldfish to 0.
    Sample battlesToWin;
    Sample mulligans;                     ///< In a match.
    std::vector<qint64> winsByTurn;       ///< From turn 1, counted through the whole match.
    std::vector<Sample> damageByTurn;     ///< Likewise, of the matches that reached that turn.
    std::vector<LocationTally> locations; ///< By the location's place in the table's cards.
    Example fastestWin;
    Example slowestWin;
    Example failure;

    qint64 wins() const { return turnsToWin.count; }
    GoldfishTally& operator+=(const GoldfishTally& other);
    bool operator==(const GoldfishTally&) const = default;
};

/// Plays a series whose one table has a deck and a goldfish.
GoldfishTally playGoldfish(const Series& series, Progress& progress);

} // namespace everzone::lab
