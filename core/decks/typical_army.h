#pragma once

#include "core/decks/deck_stats.h"

namespace everzone {

/// The same few hundred first hands of a deck every time, leader included. It holds while the catalogue does.
class TypicalHands {
public:
    static constexpr int count = 400;

    TypicalHands(const Deck& deck, const Catalogue& catalogue);

    /// The mean of the hands' first-turn armies. Each hand fields the units with the highest attack, defence and range
    /// together that the location's resources allow, leaving room for one support if that makes the army stronger.
    TypicalArmy armyAt(const Card& location, const Format& format) const;

private:
    std::vector<std::vector<const Card*>> m_hands;
};

} // namespace everzone
