#pragma once

#include "app/render/documents/card_pictures.h"
#include "app/render/documents/document.h"
#include "core/exchange/deck_lists/handout.h"

namespace everzone {

enum class ProxyChoice { WholeDeck, NotOwned };

/// How many of a deck's copies of the card that choice prints.
int proxyCopies(const Card& card, int copiesInDeck, ProxyChoice choice);

/// One entry per copy to print. Unknown lines have no face, and are left out.
std::vector<const Card*> proxyCards(const Handout& handout, ProxyChoice choice);

/// Nine cards a page at true size and 300 dpi, with cut marks. It has no pages if there is nothing to print.
Document proxySheets(const Handout& handout, ProxyChoice choice, const CardPictures& pictures, Paper paper,
                     FaceStyle style = FaceStyle::Colour);

} // namespace everzone
