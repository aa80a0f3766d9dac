#pragma once

#include "app/cli/command.h"
#include "core/decks/deck.h"
#include "core/decks/format.h"

namespace everzone::cli {

/// The deck that a DECK argument stands for: a file, the name of a deck in the library, or a deck code.
Result<Deck> deckArgument(Context& context, const QString& argument);

/// The `--format NAME` option, for a command's list of options.
Option formatOption();

/// The user's own formats.
Result<QList<Format>> libraryFormats(Context& context);

/// The format that `--format` names (one of the library's, or a file); without the option, the deck's own.
Result<Format> formatArgument(Context& context, const Deck& deck = {});

/// The format of that name in the library, the standard one, or the one in that file.
Result<Format> formatNamed(Context& context, const QString& nameOrPath);

} // namespace everzone::cli
