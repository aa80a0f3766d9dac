#pragma once

#include "core/base/progress.h"
#include "core/lab/comparison.h"
#include "core/lab/swaps.h"

namespace everzone::lab {

/// A changed deck on trial: the swaps are made together.
struct Candidate {
    QList<Swap> swaps;
    double merit = 0; ///< What the matches so far say of it, against the unchanged deck. Only its rank has a meaning.
};
using Candidates = std::vector<Candidate>;

/// Tries changes to one deck against its opponents. All candidates of a round play the same matches, and no match is
/// used twice, so a later round knows nothing of the luck of an earlier one.
class Screening {
public:
    /// `baseline` is the unchanged deck against the opponents. All must outlive the screening.
    Screening(const Series& baseline, const Deck& deck, const QList<Deck>& opponents, const Catalogue& catalogue,
              Progress& progress);

    /// Plays `matches` with each candidate and keeps the better half, again and again with more matches, until `keep`
    /// are left. Best first.
    Candidates narrow(Candidates candidates, std::size_t keep, qint64 matches);

    /// Each candidate against the unchanged deck, over that many matches.
    std::vector<PairedTally> measure(const Candidates& candidates, qint64 matches);
    /// The same, table by table.
    std::vector<Comparison> measureByOpponent(const Candidates& candidates, qint64 matches);

private:
    std::vector<Series> seriesOf(const Candidates& candidates) const;
    qint64 takeNumbers(qint64 matches);

    const Series& m_baseline;
    const Deck& m_deck;
    const QList<Deck>& m_opponents;
    const Catalogue& m_catalogue;
    Progress& m_progress;
    qint64 m_nextNumber = 0;
};

/// How many matches narrow() plays in all, for that many candidates.
qint64 narrowingWork(std::size_t candidates, std::size_t keep, qint64 matches);

} // namespace everzone::lab
