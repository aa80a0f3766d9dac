#pragma once

#include "core/lab/search/recipe.h"

namespace everzone::lab {

/// Cards that may be worth more together than apart. Weights that judge each card alone would never bring them in at
/// once, so a population starts from each theme.
struct Theme {
    std::vector<engine::CardId> core;     ///< All of them go in.
    std::vector<engine::CardId> partners; ///< The best of them go in.
};

/// What the cards say: those whose abilities ask for the same cards, with those cards; then each terrain, range,
/// defence and cheap units. The likeliest to matter come first.
std::vector<Theme> printedThemes(const RacePool& race, const CardPool& pool);

/// What the matches say: the pairs of cards that clearly did better in one deck than their own results add up to.
std::vector<Theme> measuredThemes(std::span<const Recipe::Draw> draws, const RacePool& race);

Recipe themed(Recipe recipe, const Theme& theme);

} // namespace everzone::lab
