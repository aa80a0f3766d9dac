#include "app/cli/commands.h"

namespace everzone::cli {

QList<Command> allCommands()
{
    QList<Command> commands;
    commands << initCommand();
    commands << backupCommand();
    commands << backupsCommand();
    commands << restoreCommand();
    return commands;
}

} // namespace everzone::cli
