#pragma once

#include "core/decks/deck_sections.h"

namespace everzone {

struct DeckUse {
    QString deckName;
    int count = 0;
};

/// One card of a deck, set against the collection and the other decks.
struct CardNeed {
    DeckEntry entry;
    int missing = 0; ///< The copies to get for this deck alone.
    int shared = 0;  ///< The owned copies that this deck would have to take from the others.
    QList<DeckUse> otherDecks;
};

/// Every known card of the deck, in the order of its sections. `decks` may include the deck itself.
QList<CardNeed> cardNeeds(const Deck& deck, const QList<Deck>& decks, const Catalogue& catalogue);

int copiesMissing(const QList<CardNeed>& needs);
int copiesShared(const QList<CardNeed>& needs);

/// The missing copies as a deck list, one card a line.
QString shoppingList(const QList<CardNeed>& needs);

} // namespace everzone
