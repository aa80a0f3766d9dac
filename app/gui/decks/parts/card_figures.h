#pragma once

#include "core/cards/card.h"

namespace everzone {

/// A card's values in a few characters: "3/2/1", "+1/0/0 each" for a support with its scope, or a location's turns.
QString figuresOf(const Card& card);

} // namespace everzone
