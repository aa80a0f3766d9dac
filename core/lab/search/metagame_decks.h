#pragma once

#include "core/lab/search/card_pool.h"
#include "core/lab/search/metagame.h"

namespace everzone::lab {

/// The builds as decks of that format, each named after its leader and the card that sets it apart from the others.
QList<Deck> namedDecks(const std::vector<Build>& builds, const CardPool& pool, const Format& format);

/// Fills in the cards tried, the staples and the unplayed cards, for the builds of its decks.
void listCards(Metagame& metagame, const std::vector<Build>& builds, const CardPool& pool);

} // namespace everzone::lab
