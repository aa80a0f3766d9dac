#pragma once

#include "core/base/edit.h"
#include "core/decks/deck.h"
#include "database/connection.h"

namespace everzone {

/// Oldest first.
Result<QList<Deck>> loadDecks(Connection& connection);
Result<std::optional<Deck>> loadDeck(Connection& connection, qint64 id);

/// Fails unless the library holds each edit's `before`.
Status verifyDecks(Connection& connection, const QList<Edit<Deck>>& edits);
Status writeDecks(Connection& connection, const QList<Edit<Deck>>& edits);

} // namespace everzone
