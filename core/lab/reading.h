#pragma once

#include "core/base/progress.h"
#include "core/lab/estimate.h"
#include "core/lab/series.h"

namespace everzone::lab {

/// A deck in two figures, quick enough to take after every edit.
struct Reading {
    Estimate turnsToWin; ///< Against a goldfish; without a count if the deck never beat it.
    Estimate score;      ///< Without a count if there is no opponent.

    bool operator==(const Reading&) const = default;
};

/// Plays the conditions' number of matches against a goldfish, and as many against all opponents together.
Result<Reading> takeReading(const Deck& deck, const QList<Deck>& opponents, const Catalogue& catalogue,
                            const Conditions& conditions, Progress& progress);

} // namespace everzone::lab
