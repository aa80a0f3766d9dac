#pragma once

#include "core/match/match.h"

namespace everzone::test {

/// Two to four seats with small random decks, in which most cards and locations have random abilities.
Match anyMatchWithAbilities(engine::Random& random);

/// A legal move by hand for the seat to move, if the one that it thinks of is.
std::optional<engine::Move> anyMoveByHand(const engine::State& state, engine::Random& random);

/// The same position as far as the viewer can tell: every deck is in a new order, and other seats' hidden cards have
/// changed places between hand, table, deck and retreat pile.
engine::State withHiddenCardsMixed(engine::State state, int viewer, engine::Random& random);

} // namespace everzone::test
