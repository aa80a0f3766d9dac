#pragma once

#include "app/cli/command.h"
#include "app/render/documents/registration_sheet.h"

namespace everzone::cli {

/// `--event`, `--date` and `--paper`, for a command's list of options.
QList<Option> documentOptions();
Option paperOption();

/// What `--event` and `--date` say, with no player.
Result<SheetDetails> eventArguments(const Context& context);

Result<Paper> paperArgument(const Context& context);

} // namespace everzone::cli
