#pragma once

#include "app/cli/command.h"

namespace everzone::cli {

/// Making, showing, changing and deleting an event.
QList<Command> eventSetupCommands();
/// Its players and their lists.
QList<Command> eventPlayerCommands();
/// Pairings, results and the clock.
QList<Command> eventRoundCommands();
/// Standings, files, and the lists onto the shelf.
QList<Command> eventOutputCommands();

} // namespace everzone::cli
