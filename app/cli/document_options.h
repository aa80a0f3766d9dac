#pragma once

#include "app/cli/command.h"
#include "app/render/documents/registration_sheet.h"

namespace everzone::cli {

/// `--event`, `--date` and `--paper`, for a command's list of options.
QList<Option> documentOptions();

/// What `--event` and `--date` say, with no player.
Result<SheetDetails> eventArguments(const Context& context);

Result<Paper> paperArgument(const Context& context);

/// Refuses a path that is the open library's, which the file would replace.
Status checkOutputPath(const Context& context, const QString& path);

} // namespace everzone::cli
