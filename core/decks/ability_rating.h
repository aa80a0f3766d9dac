#pragma once

#include "core/decks/ability_compiler.h"
#include "core/decks/deck_stats.h"

namespace everzone {

/// A rule of thumb for what abilities make a card worth in one deck, in points of attack. It counts the card's own, as
/// often as the deck's cards would set them off, and what the card does for the abilities that the deck already has.
class AbilityRating {
public:
    explicit AbilityRating(const std::vector<Copies>& army = {});

    double of(const Card& card) const;

private:
    struct Entry {
        engine::Card card;
        engine::Traits traits;
        double inArmy; ///< How many copies an ordinary army has.
    };

    double countOf(const engine::Choice& choice) const;
    /// With `newcomer` as one more card in the army.
    double worthOf(const engine::Ability& ability, const Entry* newcomer = nullptr) const;

    AbilityCompiler m_compiler;
    std::vector<Entry> m_army;
    bool m_hasAbilities = false;
};

/// For an attack, defence and range together, in points of attack.
double strengthOf(engine::Values values);

/// How many units an ordinary army has.
inline constexpr double unitsInArmy = 2.5;

} // namespace everzone
