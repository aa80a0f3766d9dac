#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "database/backups.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonObject>

namespace everzone::cli {
namespace {

struct BackupsCommand {
    Q_DECLARE_TR_FUNCTIONS(BackupsCommand)
};

Result<Outcome> runBackups(Context& context)
{
    QJsonArray entries;
    QList<QStringList> rows;
    for (const Backup& backup : backupsOf(context.libraryPath())) {
        const QString path = QDir::toNativeSeparators(backup.path);
        entries.append(QJsonObject{
            {"file", path}, {"time", backup.time.toUTC().toString(Qt::ISODate)}, {"reason", idOf(backup.reason)}});
        rows.append({currentLocale().toString(backup.time, QLocale::ShortFormat), nameOf(backup.reason), path});
    }
    if (context.wantsJson())
        context.printJson(entries);
    else if (rows.isEmpty())
        context.print(BackupsCommand::tr("There is no automatic backup yet."));
    else
        context.printTable(rows);
    return Outcome::Done;
}

} // namespace

Command backupsCommand()
{
    return {.name = "backups",
            .summary = BackupsCommand::tr("List the automatic backups, newest first."),
            .run = runBackups};
}

} // namespace everzone::cli
