#pragma once

#include "core/lab/explain/gauges.h"
#include "core/lab/runs/variants.h"

namespace everzone::lab {

/// The conditions of a search with another seed, so that no match of one check was played before. `check` tells the
/// checks apart.
Conditions freshConditions(Conditions search, int check);

/// The matches of a check at the usual budget of a search. Abilities make a match several times as slow.
struct Budget {
    qint64 plain = 0;
    qint64 withAbilities = 0;

    /// In step with the search's own budget, up to four times the usual.
    qint64 after(const Conditions& search, const QList<Deck>& decks, const Catalogue& catalogue) const;
};

/// Variants of a deck that play the same matches, and the pairs of them to compare.
class Trial {
public:
    /// Both give an index: for the other calls, and for the results.
    std::size_t addDeck(const Deck& deck, std::size_t model = 0);
    std::size_t addPair(std::size_t deck, std::size_t baseline);

    /// Shares the matches out among the decks, and adds them to the progress's total. There must be an opponent.
    Status play(qint64 matches, const QList<Deck>& opponents, const Catalogue& catalogue, const Conditions& conditions,
                Progress& progress);

    const Comparison& scores(std::size_t pair) const { return m_results.pairs[pair]; }
    QList<Reason> reasons(std::size_t pair) const;
    qint64 matchesPlayed() const { return m_played; }

private:
    struct Results {
        std::vector<Gauges> decks;
        std::vector<Comparison> pairs;

        Results& operator+=(const Results& other);
    };

    std::vector<Variant> m_variants;
    std::vector<std::pair<std::size_t, std::size_t>> m_pairs;
    Results m_results;
    qint64 m_played = 0;
};

} // namespace everzone::lab
