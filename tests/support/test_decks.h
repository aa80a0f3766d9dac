#pragma once

#include "core/decks/deck.h"

namespace everzone::test {

/// The cards of tests/data/catalogue.csv.
const Catalogue& caseCatalogue();

const Catalogue& starterCards();

/// A deck from a typed list; one that is refused ends the test run.
Deck typedDeck(const QString& list, const Catalogue& catalogue = caseCatalogue());

/// The deck of tests/data/decks/NAME.txt.
Deck caseDeck(const QString& name);

/// "3 T-N01, 1 ?Typed name": the lines in their order, to compare and to read in a failure.
QString textOf(const DeckLines& lines);

} // namespace everzone::test
