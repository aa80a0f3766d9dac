#pragma once

#include "core/base/result.h"
#include "core/decks/deck.h"

namespace everzone {

/// The cards and counts as one word of digits and capitals, with a version and a checksum.
/// docs/formats/deck-code.md has the layout.
QString deckCodeOf(const DeckLines& lines);

/// Whether the word is meant as a deck code, mistyped or not. No card's code passes, unless it begins as one does.
bool looksLikeDeckCode(QStringView word);

/// The deck code in a text that is only that, maybe broken over lines, or in a short message around it.
/// Empty if the text is something else, such as a list of the catalogue's cards.
QString deckCodeIn(const QString& text, const Catalogue& catalogue);

/// Letter case and white space don't matter. The deck has no name; cards that the catalogue lacks are unknown lines.
Result<Deck> readDeckCode(QStringView code, const Catalogue& catalogue);

} // namespace everzone
