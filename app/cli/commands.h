#pragma once

#include "app/cli/command.h"

namespace everzone::cli {

/// In the order of --help.
QList<Command> allCommands();

Command initCommand();
Command backupCommand();
Command backupsCommand();
Command restoreCommand();

} // namespace everzone::cli
