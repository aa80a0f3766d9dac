#pragma once

#include "app/render/documents/deck_export.h"

namespace everzone::test {

/// The deck of tests/data/decks/NAME.txt over the test cards, called "Orbit", ready to export in English.
DeckExport sampleExport(const QString& name = "legal-exactly-50");

/// The same deck with that many more units, one copy each, called "Recruit 001" and so on.
DeckExport exportWithRecruits(int count);

/// A Numan land unit.
Card unitCalled(const QString& code, const QString& name);

/// Adds the cards to the export's catalogue, and one copy of each to its deck.
void addCards(DeckExport& wanted, const QList<Card>& cards);

} // namespace everzone::test
