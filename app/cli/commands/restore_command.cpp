#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "core/base/fill.h"
#include "database/restore.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonObject>

namespace everzone::cli {
namespace {

struct RestoreCommand {
    Q_DECLARE_TR_FUNCTIONS(RestoreCommand)
};

Result<Outcome> runRestore(Context& context)
{
    const QString backup = QDir::toNativeSeparators(context.arguments().first());
    const auto kept = restoreLibrary(context.libraryPath(), backup);
    RETURN_IF_ERROR(kept);
    const QString previous = QDir::toNativeSeparators(*kept);
    if (context.wantsJson()) {
        context.printJson(
            QJsonObject{{"file", backup}, {"previous", previous.isEmpty() ? QJsonValue() : QJsonValue(previous)}});
        return Outcome::Done;
    }
    context.print(fill(RestoreCommand::tr("Restored the library from %1."), backup));
    if (!previous.isEmpty())
        context.print(fill(RestoreCommand::tr("What it held before is kept in %1."), previous));
    return Outcome::Done;
}

} // namespace

Command restoreCommand()
{
    return {.name = "restore",
            .arguments = "FILE",
            .minArguments = 1,
            .maxArguments = 1,
            .summary = RestoreCommand::tr("Replace the library with a backup."),
            .details = RestoreCommand::tr("The backup is checked first. The present library is backed up, or set "
                                          "aside if it is damaged, so a restore loses nothing."),
            .run = runRestore};
}

} // namespace everzone::cli
