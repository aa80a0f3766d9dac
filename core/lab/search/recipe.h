#pragma once

#include "core/engine/random.h"
#include "core/lab/search/card_pool.h"

#include <span>

namespace everzone::lab {

/// A population of decks in small form: a weight for every portion of copies that one race is offered. A deck is drawn
/// by adding noise to the weights and taking the highest portions, so each match tells something of a dozen cards at
/// once. The RacePool must outlive it.
class Recipe {
public:
    struct Draw {
        Build build;
        std::vector<std::uint16_t> portions;
        double advantage = 0; ///< How it did beside the other draws, in standard deviations.
    };

    /// A spread of weights that keeps out the worst cards and leaves the rest open.
    static constexpr double openSpread = 1.5;

    /// With all weights even, and portions of up to four copies where the copy limit is a usual one.
    explicit Recipe(const RacePool& pool);

    const RacePool& pool() const { return *m_pool; }
    Draw draw(engine::Random& random) const;
    Build likeliest() const;

    /// Raises the weight of the card's first so many copies.
    void favour(engine::CardId card, int copies, double weight);
    void favour(const Build& build, double weight);
    /// Moves each weight by how much better the draws with that portion did, and lets old evidence fade. The more
    /// draws it will get in all, the smaller its steps.
    void learn(std::span<const Draw> draws, qint64 drawsInAll);
    /// Brings the weights to within that spread, so that it can learn something else.
    void loosen(double spread);
    /// A loosened copy that shuns some cards of its likeliest deck, to look for another way than theirs.
    Recipe shaken(engine::Random& random) const;
    /// With each portion of that section in two halves, to settle the counts.
    Recipe finer(SwapOptions::Group split) const;

private:
    struct Portion {
        engine::CardId card = 0;
        int copies = 0;
        float weight = 0;
    };

    template <typename Noise>
    Draw drawWith(Noise noise) const;

    const RacePool* m_pool;
    std::vector<Portion> m_portions;     ///< Section by section.
    std::array<std::size_t, 3> m_ends{}; ///< Of each section's portions.
};

} // namespace everzone::lab
