#pragma once

#include "core/base/result.h"
#include "core/decks/deck.h"
#include "core/exchange/deck_lists/deck_list_words.h"

namespace everzone {

/// One card as one line of a typed list gives it.
struct ListedCard {
    DeckLine card;
    ListPart part = ListPart::Main;
    qsizetype index = 0; ///< Of its line, from 0.
    QString typed;
    bool isAnnounced = false; ///< A heading, a label or a table says that the line is a card.
};

/// Settles what only the whole list can tell, and adds the lines up into the deck: a title becomes its name, other
/// words around the cards its notes, and a sideboard gives the leader and locations that the rest lacks.
Result<Deck> withListedCards(Deck deck, QList<ListedCard> cards, const Catalogue& catalogue);

/// For a line with more copies than a deck holds, or fewer than none.
Error badCountIn(const QString& line);

} // namespace everzone
