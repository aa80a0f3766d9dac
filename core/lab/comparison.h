#pragma once

#include "core/base/progress.h"
#include "core/lab/estimate.h"
#include "core/lab/series.h"

namespace everzone::lab {

/// A deck and the one that it is measured against, over the same matches.
struct PairedTally {
    Score deck;
    Score baseline;
    Sample differences; ///< The deck's lead less the baseline's, match by match.
    Example onlyDeckWon;
    Example onlyBaselineWon;

    void add(int deckLead, int baselineLead, qint64 number);
    Estimate gain() const { return gainOf(differences); }
    PairedTally& operator+=(const PairedTally& other);
    bool operator==(const PairedTally&) const = default;
};

struct Comparison {
    std::vector<PairedTally> tables;

    PairedTally total() const;
    /// By table.
    QList<Estimate> gains() const;
    Comparison& operator+=(const Comparison& other);
    bool operator==(const Comparison&) const = default;
};

/// Plays the conditions' number of matches at each table of both series, which must have the same conditions and
/// opponents. Align one with the other first.
Comparison playComparison(const Series& deck, const Series& baseline, Progress& progress);

} // namespace everzone::lab
