#include "app/cli/commands.h"

#include "app/cli/events/event_commands.h"

namespace everzone::cli {

QList<Command> allCommands()
{
    QList<Command> commands;
    commands << initCommand();
    commands << cardsListCommand();
    commands << cardsImportCommand();
    commands << cardsExpansionCommand();
    commands << cardsExportCommand();
    commands << cardsPictureCommand();
    commands << cardsScanCommand();
    commands << deckListCommand();
    commands << deckImportCommand();
    commands << deckCheckCommand();
    commands << deckExportCommand();
    commands << deckStatsCommand();
    commands << abilityReadCommand();
    commands << abilityWriteCommand();
    commands << formatListCommand();
    commands << formatImportCommand();
    commands << formatExportCommand();
    commands << replayCommand();
    commands << reviewCommand();
    commands << eventCheckCommand();
    commands << eventSetupCommands() << eventPlayerCommands() << eventRoundCommands() << eventOutputCommands();
    commands << goldfishCommand();
    commands << simulateCommand();
    commands << compareCommand();
    commands << suggestCommand();
    commands << optimiseCommand();
    commands << metagameCommand();
    commands << backupCommand();
    commands << backupsCommand();
    commands << restoreCommand();
    return commands;
}

} // namespace everzone::cli
