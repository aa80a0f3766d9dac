#pragma once

#include "core/match/match.h"

namespace everzone::test {

/// Adds a legal move of the seat to move, with the cards in those slots.
void addMove(Match& match, engine::Action action, std::initializer_list<int> cardSlots = {});

/// Standard bots play every seat up to the end.
void playToTheEnd(Match& match);

/// A smallMatch() of one battle that Ada, a person, throws away against a bot: her Lancers would strike first and win,
/// and in move `blunderMoveCount` + 1 she activates a Scout instead. All her other moves are the standard bot's.
Match matchWithABlunder();
inline constexpr int blunderMoveCount = 4;

} // namespace everzone::test
