#pragma once

#include "core/decks/legality.h"

namespace everzone::cli {

class Context;

/// Prints the verdict, every rule's state and the closest names for unknown lines; with --json, one object.
/// Gives whether the deck is legal.
bool printLegality(Context& context, const Deck& deck, const Catalogue& catalogue, const Format& format);

} // namespace everzone::cli
