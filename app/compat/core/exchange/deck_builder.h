#pragma once

#include "core/exchange/deck_lists/gathered_deck.h"

namespace everzone {
using DeckBuilder = GatheredDeck;
}
