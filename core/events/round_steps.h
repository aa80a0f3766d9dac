#pragma once

#include "core/base/result.h"
#include "core/events/event.h"

/// Rounds and tables are numbered from 1.
namespace everzone::events {

/// Refuses another system once a round is paired, fewer rounds than have been paired, and any other change than the
/// round's length once the cut has begun.
Result<Event> setStructure(Event event, const Structure& structure);

/// Refuses a round that hasn't been paired.
Status checkRound(const Competition& competition, int round);

/// Why the next round can't be paired just now, if it can't.
Status checkCanPair(const Competition& competition);

/// The next Swiss or round-robin round, or after the last of those the next round of the cut.
Result<Event> pairNextRound(Event event);

/// Takes back the last round, with any results that it has.
Result<Event> unpairLastRound(Event event);

/// Changes the last round by hand: the two players take each other's seats. One may have the bye, or have no seat yet
/// (a late walk-in, for one who then has none). Refuses if either's table has a result.
Result<Event> swapPlayers(Event event, PlayerId one, PlayerId other);

/// Seats a player who isn't in the last round: against the one who has the bye, or else with a bye.
Result<Event> seatLatePlayer(Event event, PlayerId id);

/// Enters or corrects a result; Pending clears one of the last round. Later rounds stay as they were paired, and so
/// does a cut that has begun. In the cut there must be a winner, and a new winner takes the old one's seat in the next
/// round, unless that match has been played.
Result<Event> setScore(Event event, int round, int table, Score score);

/// What a corrected result of that round does and doesn't change, to tell the organiser; empty for the last round.
/// Give it the competition after the correction.
QString correctionNote(const Competition& competition, int round);

/// The last round's clock. Starting goes on from a pause.
Result<Event> startClock(Event event, const QDateTime& now);
Result<Event> pauseClock(Event event, const QDateTime& now);
Result<Event> resetClock(Event event);

} // namespace everzone::events
