#pragma once

#include "core/base/edit.h"
#include "core/decks/format.h"
#include "database/connection.h"

namespace everzone {

/// Ordered by name.
Result<QList<Format>> loadFormats(Connection& connection);

/// Fails unless the library holds each edit's `before`.
Status verifyFormats(Connection& connection, const QList<Edit<Format>>& edits);
Status writeFormats(Connection& connection, const QList<Edit<Format>>& edits);

} // namespace everzone
