#pragma once

#include "core/base/edit.h"
#include "core/cards/card.h"
#include "database/connection.h"

namespace everzone {

Result<QList<CardSet>> loadSets(Connection& connection);
Status ensureSet(Connection& connection, const QString& name);

/// Adds and changes sets; this goes before the cards of the same change.
Status writeSets(Connection& connection, const QList<Edit<CardSet>>& edits);
/// Removes sets; this goes after the cards.
Status removeSets(Connection& connection, const QList<Edit<CardSet>>& edits);

} // namespace everzone
