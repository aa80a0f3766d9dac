#pragma once

#include "tests/support/test_decks.h"

namespace everzone::test {

/// In the order of their files' names.
const QList<Deck>& starterDecks();

/// Numan cards so plain that results can be worked out by hand. Values are resources/attack/defence/range, and a unit
/// fights anywhere unless its terrain is named:
///   CHIEF, a leader, 2/1/1/0; HERO, a leader, 2/6/3/2
///   GRUNT and TWIN 2/3/1/1; DIVER the same, at sea only; ACE 2/5/2/1; DUD 99/0/0/0
///   LAND, SEA and SPACE, the base locations, and FIELD, a location on land: 6 resources, 2 turns
std::vector<Card> plainCards();

/// The lines with CHIEF, three FIELD and the base locations.
Deck plainDeck(const QString& name, const DeckLines& lines);

} // namespace everzone::test
