#pragma once

#include "core/base/result.h"
#include "core/decks/deck.h"

namespace everzone {

/// A deck in any form that the product reads, told apart by its contents. Its name is empty if the form gives none.
Result<Deck> readDeck(const QByteArray& bytes, const Catalogue& catalogue);

/// The same from a file, whose name stands in for a missing deck name. Errors have the path as their place.
Result<Deck> readDeckFile(const QString& path, const Catalogue& catalogue);

} // namespace everzone
