#pragma once

#include "core/cards/catalogue.h"
#include "database/connection.h"

namespace everzone {

Result<Catalogue> loadCatalogue(Connection& connection);

/// Fails unless the library holds each edit's `before`.
Status verifyCards(Connection& connection, const QList<Edit<Card>>& edits);

/// Decks, their history, formats and the default base locations follow the cards. Call it within a write.
Status writeCards(Connection& connection, const QList<Edit<Card>>& edits);

} // namespace everzone
