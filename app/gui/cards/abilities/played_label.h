#pragma once

#include "core/cards/card.h"

class QLabel;

namespace everzone {

/// Makes the label say whether the card is played: in a word, with the sentence as its tool tip, or else in the
/// sentence. A card with neither text nor abilities leaves it empty.
void showPlayed(QLabel& label, const Card& card, bool inAWord = false);

} // namespace everzone
