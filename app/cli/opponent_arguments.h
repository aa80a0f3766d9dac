#pragma once

#include "app/cli/command.h"
#include "core/decks/deck.h"

namespace everzone::cli {

/// --event and --weights.
QList<Option> fieldOptions();

struct Opposition {
    QList<Deck> decks;
    QList<int> weights; ///< One for each deck, or none.
};

/// The decks that --against and the arguments from `firstOpponent` on name, then the lists of --event. A folder stands
/// for the lists in it, and its weight goes to each of them.
Result<Opposition> oppositionArguments(Context& context, int firstOpponent);

} // namespace everzone::cli
