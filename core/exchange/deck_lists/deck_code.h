#pragma once

#include "core/base/result.h"
#include "core/decks/deck.h"

namespace everzone {

/// The cards and counts as one word of digits and capitals, with a version and a checksum.
/// docs/formats/deck-code.md has the layout.
QString deckCodeOf(const DeckLines& lines);

/// Whether the word is meant as a deck code, mistyped or not. No card's code passes, unless it begins as one does.
bool looksLikeDeckCode(QStringView word);

/// The different deck codes, mistyped or not, in a message or a mail, where they may be broken over lines. Those that a
/// reply only quotes count if it has none of its own. None if the text is a list of the catalogue's cards.
QStringList deckCodesIn(const QString& text, const Catalogue& catalogue);

/// The code, if there is just one.
QString deckCodeIn(const QString& text, const Catalogue& catalogue);

/// Letter case and white space don't matter. The deck has no name; cards that the catalogue lacks are unknown lines.
Result<Deck> readDeckCode(QStringView code, const Catalogue& catalogue);

} // namespace everzone
