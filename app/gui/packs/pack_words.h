#pragma once

#include "core/exchange/packs/pack_import.h"

namespace everzone {

/// For a file dialog.
QString packFilter();

/// Such as "New: 12. Updated: 3."
QString countsText(const PackEdits& edits);
/// Empty if there are none.
QString decksAndFormatsText(const PackEdits& edits);
QString touchedDecksText(const QList<TouchedDeck>& decks);

} // namespace everzone
