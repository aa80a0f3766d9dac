#pragma once

#include "core/events/event.h"
#include "database/change.h"
#include "database/connection.h"

namespace everzone {

/// The latest date first.
Result<QList<Tournament>> loadTournaments(Connection& connection);

/// In the order in which they were handed in.
Result<QList<Registration>> loadRegistrations(Connection& connection, qint64 tournamentId);

/// With a player for every readable list. Much quicker than loadEvent(), since it reads no cards.
Result<events::Competition> loadCompetition(Connection& connection, qint64 tournamentId);

Result<events::Event> loadEvent(Connection& connection, const Tournament& tournament);

/// What stores a step: only the parts that differ. An empty Event as `before` makes the event, and as `after` removes
/// it.
Change changeBetween(const events::Event& before, const events::Event& after);

/// Fails unless the library holds each edit's `before`. Call it inside a transaction.
Status writeEvents(Connection& connection, const QList<Edit<Tournament>>& tournaments,
                   const QList<Edit<Registration>>& registrations,
                   const QList<Edit<events::Competition>>& competitions = {});

} // namespace everzone
