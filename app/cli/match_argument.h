#pragma once

#include "app/cli/command.h"
#include "core/match/match.h"

namespace everzone::cli {

/// The match in the file that the first argument names.
Result<Match> matchFileArgument(Context& context);

} // namespace everzone::cli
