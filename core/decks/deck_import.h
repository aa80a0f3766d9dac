#pragma once

#include "core/base/result.h"
#include "core/decks/deck.h"
#include "core/decks/format.h"

namespace everzone {

/// A deck that was read from outside, made fit for a library with those formats: it has a name, and a format that
/// exists. One with no lines at all is refused.
Result<Deck> deckToImport(Deck deck, const Catalogue& catalogue, const QList<Format>& formats);

} // namespace everzone
