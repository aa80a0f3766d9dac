#pragma once

#include "core/lab/search/arena.h"
#include "core/lab/search/recipe.h"

namespace everzone::lab {

/// A deck that a search found, with the recipe to breed on from.
struct Strain {
    Recipe recipe;
    Build build;
    Showing showing; ///< In its last race.
};

/// Breeds decks against one mix of opponents. Once the arena is stopped, each step ends early with what it has.
class Breeding {
public:
    /// `onStep` is told the leading deck now and then.
    Breeding(Arena& arena, const Mix& mix, std::function<void(const Build&)> onStep = {});

    /// Tries decks of each race at random, and gives a recipe for what did well and one for each theme. The first ones
    /// are the plain recipes, in the order of the races.
    std::vector<Recipe> survey(qint64 matches);

    /// Lets all recipes learn, races their likeliest decks and keeps the better half, until `keep` are left, which then
    /// settle their counts. Best first, and never empty.
    std::vector<Strain> narrow(std::vector<Recipe> recipes, std::size_t keep, qint64 matches);

private:
    using Draws = std::vector<Recipe::Draw>;

    /// So many draws from each recipe, each playing one match.
    std::vector<Draws> generation(const std::vector<Recipe>& recipes, qint64 size);
    void breed(std::vector<Recipe>& recipes, qint64 matches);
    void rank(std::vector<Strain>& strains, qint64 matches);

    Arena& m_arena;
    const Mix& m_mix;
    std::function<void(const Build&)> m_onStep;
};

} // namespace everzone::lab
