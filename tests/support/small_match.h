#pragma once

#include "core/match/match.h"

namespace everzone::test {

/// The cards of smallMatch(), by their place in Match::cards.
enum SmallCard {
    Field,  ///< Land, 8 resources, 2 turns.
    Lancer, ///< Takes 4; attack 12, defence 5, range 7.
    Wall,   ///< Takes 3; attack 6, defence 9, range 4.
    Scout,  ///< Takes 2; attack 1, defence 1, range 7.
    Boat,   ///< Fights only at sea.
    Banner, ///< A support that takes 1 and adds 2 attack.
};

struct SmallSeat {
    std::vector<int> deck;
    std::optional<bots::BotKind> bot;
};

/// Two battles on the Field for 20 points, with nothing shuffled and every seat a side. The players are called Ada,
/// Bea, Cleo and so on. A deck's first card is drawn into slot 1, its second into slot 2.
Match smallMatch(const std::vector<SmallSeat>& seats);

/// The match in which that card has these abilities: the objects of a JSON array, with ' for ".
Match withAbilities(Match match, SmallCard card, QByteArray abilities);

} // namespace everzone::test
