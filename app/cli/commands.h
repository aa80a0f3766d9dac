#pragma once

#include "app/cli/command.h"

namespace everzone::cli {

/// In the order of --help.
QList<Command> allCommands();

Command initCommand();
Command cardsListCommand();
Command cardsImportCommand();
Command cardsExpansionCommand();
Command cardsExportCommand();
Command cardsPictureCommand();
Command cardsScanCommand();
Command deckListCommand();
Command deckImportCommand();
Command deckCheckCommand();
Command deckExportCommand();
Command deckStatsCommand();
Command abilityReadCommand();
Command abilityWriteCommand();
Command formatListCommand();
Command formatImportCommand();
Command formatExportCommand();
Command replayCommand();
Command reviewCommand();
Command eventCheckCommand();
Command goldfishCommand();
Command simulateCommand();
Command compareCommand();
Command suggestCommand();
Command optimiseCommand();
Command metagameCommand();
Command backupCommand();
Command backupsCommand();
Command restoreCommand();

} // namespace everzone::cli
