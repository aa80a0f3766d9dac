#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "core/base/fill.h"
#include "database/backups.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonObject>

namespace everzone::cli {
namespace {

struct BackupCommand {
    Q_DECLARE_TR_FUNCTIONS(BackupCommand)
};

Result<Outcome> runBackup(Context& context)
{
    const auto library = context.library();
    RETURN_IF_ERROR(library);
    const QString path = QDir::toNativeSeparators(context.arguments().first());
    RETURN_IF_ERROR(writeBackup((*library)->connection(), path));
    if (context.wantsJson())
        context.printJson(QJsonObject{{"file", path}});
    else
        context.print(fill(BackupCommand::tr("Saved and verified the backup %1."), path));
    return Outcome::Done;
}

} // namespace

Command backupCommand()
{
    return {.name = "backup",
            .arguments = "FILE",
            .minArguments = 1,
            .maxArguments = 1,
            .summary = BackupCommand::tr("Save a verified copy of the whole library."),
            .details = BackupCommand::tr("The one file holds cards, pictures, decks, matches and events. To move to "
                                         "another computer, take it there and restore it."),
            .run = runBackup};
}

} // namespace everzone::cli
