#pragma once

#include "core/decks/deck.h"
#include "database/connection.h"

namespace everzone {

/// Decks and their versions keep their lines in two tables of one shape.
enum class LineOwner { Deck, Version };

/// Replaces the lines of that deck or version with the deck's `lines` and `maybe`.
Status writeLines(Connection& connection, LineOwner owner, qint64 ownerId, const Deck& deck);

/// Fills the deck's `lines` and `maybe` with those of that deck or version.
Status readLines(Connection& connection, LineOwner owner, qint64 ownerId, Deck& deck);

/// Fills the lines of each of these decks, which are ordered by id.
Status readLinesOfDecks(Connection& connection, QList<Deck>& decks);

/// Before a card is removed, its lines take its code and name.
Status makeLinesUnknown(Connection& connection, const Card& card);

/// Unknown lines whose code is a card's again refer to that card.
Status healLines(Connection& connection);

/// Whether they hold the same cards in the same order; what a line with a code is called doesn't matter.
bool sameLines(const DeckLines& left, const DeckLines& right);

} // namespace everzone
