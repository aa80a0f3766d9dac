#pragma once

#include "core/base/result.h"
#include "core/events/event.h"

namespace everzone::test {

/// Event 1, "Open", with walk-ins called "P1", "P2" and so on, whose ids are those numbers.
events::Event eventOfPlayers(int count, const events::Structure& structure = {});

/// Appends a round with these tables, numbered in turn. A table with no second player is a bye.
void addRound(events::Event& event, QList<events::Pairing> tables);

/// Pairs the next round, and lets the player with the lower id win at each table.
events::Event afterRoundWonByLowerIds(const events::Event& event);

/// The players, best first.
QList<events::PlayerId> rankingOf(const events::Event& event);

/// The error's id; empty if the step was taken.
QString refusalOf(const Result<events::Event>& step);

} // namespace everzone::test
