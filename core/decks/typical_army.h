#pragma once

#include "core/decks/deck.h"
#include "core/decks/format.h"

namespace everzone {

/// Means over many hands.
struct TypicalArmy {
    double attack = 0;
    double defence = 0;
    double range = 0;
};

inline constexpr int typicalHands = 400;

/// For each location of battleDeckOf(), the mean first-turn army of the same few hundred first hands, leader included.
/// Each hand fields the units with the highest attack, defence and range together that the location's resources allow,
/// leaving room for one support if that makes the army stronger.
QList<TypicalArmy> typicalArmies(const Deck& deck, const Catalogue& catalogue, const Format& format);

} // namespace everzone
