#pragma once

#include "core/cards/sentences/played.h"
#include "core/decks/deck.h"

#include <QJsonObject>

namespace everzone {

/// Of the cards that count towards the deck's size, as in "46 of 50 cards", and any location that has text: a location
/// whose text is ignored changes the match as much as a unit does.
PlayedShare playedShareOf(const Deck& deck, const Catalogue& catalogue);

/// `{"full", "partly", "total"}`, in copies.
QJsonObject playedToJson(const PlayedShare& share);

} // namespace everzone
