#pragma once

#include "app/cli/command.h"
#include "core/exchange/card_lists/sheet_layout.h"

/// What `cards export` and `cards import` do when their file is a pack.
namespace everzone::cli {

QList<Option> packExportOptions();
Result<Outcome> exportPack(Context& context);

QList<Option> packImportOptions();
Result<Outcome> importPack(Context& context, ConflictChoice onConflict);
/// The same for the expansion that the program carries, which overwrites no card of the user's.
Result<Outcome> importExpansion(Context& context);

} // namespace everzone::cli
