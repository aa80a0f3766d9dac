#pragma once

#include "core/base/result.h"
#include "core/events/event.h"

namespace everzone::events {

/// A walk-in, who becomes the last of `players`. After round 1 they join the next round with no points.
/// Refuses an empty name, one that is taken, and anyone once the cut has begun.
Result<Event> addPlayer(Event event, const QString& name);

/// Their lists take the name too. Refuses an empty name and another player's.
Result<Event> renamePlayer(Event event, PlayerId id, const QString& name);

/// With their lists. Refuses one who has been paired: they can only drop.
Result<Event> removePlayer(Event event, PlayerId id);

/// They are paired no more, and stay in the standings. A match of theirs that is under way still needs its result.
Result<Event> dropPlayer(Event event, PlayerId id);

/// Back from a drop, for the next round.
Result<Event> readmitPlayer(Event event, PlayerId id);

/// Refuses a number that is no player's.
Status checkPlayer(const Competition& competition, PlayerId id);

/// The player of that name, however its words are ordered or accented, or of that number ("7" or "#7"), or the only
/// one whose name has those words.
Result<PlayerId> findPlayer(const Competition& competition, const QString& typed);

} // namespace everzone::events
