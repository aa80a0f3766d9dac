#pragma once

#include "core/base/progress.h"
#include "core/lab/comparison.h"
#include "core/lab/search/card_pool.h"
#include "core/lab/search/search_watch.h"

namespace everzone::lab {

/// Opponents, and how often each is met.
struct Mix {
    std::vector<Build> builds;
    std::vector<double> weights;
};

/// How one match ended for the deck under test.
struct Ending {
    int lead = 0;   ///< As leadOf() gives it.
    int margin = 0; ///< Command points ahead, in hundredths of those at the start.
};

/// A build's results over some matches.
struct Showing {
    Score score;
    qint64 margins = 0;

    /// The score, with the margin to part two decks that always win or always lose.
    double merit() const;
    Showing& operator+=(const Showing& other);
};

/// An arena checks nothing, so this tries the engine's limits first: on a deck from the pool, against each opponent.
Status checkPlayable(const CardPool& pool, const QList<Deck>& opponents, const Catalogue& catalogue,
                     const Format& format);

/// Where a search plays its matches. A match follows from its number alone, and no number is given out twice, so a
/// later round knows nothing of the luck of an earlier one. The deck under test takes each seat in turn.
class Arena {
public:
    /// All must outlive the arena.
    Arena(const CardPool& pool, const Conditions& conditions, Progress& progress, const SearchWatch& watch);

    const CardPool& pool() const { return m_pool; }
    qint64 played() const { return m_played; }
    /// Whether the search should now wind up.
    bool isStopped() const { return m_watch.isStopped() || m_progress.cancelled; }

    /// The first of so many fresh numbers.
    qint64 takeNumbers(qint64 count);
    /// For the search's own choices: one for each number, and unrelated to the match of that number.
    engine::Random randomFor(qint64 number) const;
    /// Safe on any thread.
    Ending play(const Build& build, const Mix& mix, qint64 number) const;
    /// Calls `playOne` for each index below `count`, on all threads, and counts a match for each.
    void playEach(qint64 count, const std::function<void(qint64)>& playOne);

    /// All the builds play the same matches: fresh ones, or those from `firstNumber`.
    std::vector<Showing> race(const std::vector<Build>& builds, const Mix& mix, qint64 matches,
                              std::optional<qint64> firstNumber = std::nullopt);
    PairedTally compare(const Build& build, const Build& baseline, const Mix& mix, qint64 matches);

private:
    template <typename Tally, typename Add>
    Tally tally(qint64 count, const Tally& empty, const Add& add);
    void seat(const Build& build, engine::Setup& setup, std::vector<engine::Location>& bases) const;

    struct Piece {
        Kind kind;
        engine::Card card;
        engine::Location location;
    };

    const CardPool& m_pool;
    const Conditions& m_conditions;
    Progress& m_progress;
    const SearchWatch& m_watch;
    std::vector<Piece> m_pieces; ///< By the pool's ids.
    qint64 m_nextNumber = 0;
    qint64 m_played = 0;
};

} // namespace everzone::lab
