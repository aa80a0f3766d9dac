#pragma once

#include "core/decks/deck.h"
#include "core/exchange/deck_lists/deck_list_words.h"

namespace everzone {

struct NotedCards {
    DeckLines cards;
    QString note; ///< What the player wrote beside them, but for categories and marks.
};

/// The known cards of a line that also holds notes or categories: "3 Name (to buy)", "3 Name (SET) 12 [Units]".
std::optional<NotedCards> cardsBesideNotes(const QString& line, const Catalogue& catalogue);

/// The part of the list to which a mark such as "[Sideboard]" sends the line. The card's own words are no mark.
std::optional<ListPart> partMarkedIn(const QString& line, const DeckLine& card, const Catalogue& catalogue);

} // namespace everzone
