#pragma once

#include "core/base/result.h"
#include "core/decks/deck.h"

namespace everzone {

/// A deck from a text list as people type it, in any usual encoding; docs/formats/deck-list.md shows the forms.
/// A name that fits no card, or several, stays as an unknown line. The deck has a name only if the list gives one.
Result<Deck> readDeckList(const QByteArray& bytes, const Catalogue& catalogue);

} // namespace everzone
