#pragma once

#include "core/base/result.h"
#include "core/decks/format.h"

namespace everzone {

/// The `options` column of formats and events: a JSON object of the options that are on, keyed as in a format file.
QString storedOptions(const Format& format);

/// Refuses an option of a later release, which would otherwise be dropped in silence.
Status restoreOptions(Format& format, const QString& stored);

} // namespace everzone
