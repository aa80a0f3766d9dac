#pragma once

#include "core/base/edit.h"
#include "core/events/tournament.h"
#include "database/connection.h"

namespace everzone {

/// The latest date first.
Result<QList<Tournament>> loadTournaments(Connection& connection);

/// In the order in which they were handed in.
Result<QList<Registration>> loadRegistrations(Connection& connection, qint64 tournamentId);

/// Fails unless the library holds each edit's `before`. Call it inside a transaction.
Status writeEvents(Connection& connection, const QList<Edit<Tournament>>& tournaments,
                   const QList<Edit<Registration>>& registrations);

} // namespace everzone
