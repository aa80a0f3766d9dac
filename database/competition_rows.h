#pragma once

#include "core/events/competition.h"
#include "database/connection.h"

namespace everzone {

/// Just what the rows say. loadCompetition() also gives players to the lists that have none.
Result<events::Competition> storedCompetition(Connection& connection, qint64 tournamentId);

/// Touches only the rows that differ from the stored ones. Call it inside a transaction.
Status writeCompetition(Connection& connection, const events::Competition& competition);

} // namespace everzone
