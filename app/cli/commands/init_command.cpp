#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "core/base/fill.h"
#include "database/backups.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonObject>

namespace everzone::cli {
namespace {

struct InitCommand {
    Q_DECLARE_TR_FUNCTIONS(InitCommand)
};

Result<Outcome> runInit(Context& context)
{
    const bool existed = QFileInfo(context.libraryPath()).size() > 0;
    const bool wantsEmpty = context.has("empty");
    const auto library = Library::openOrBegin(
        context.libraryPath(), wantsEmpty ? Library::Contents::Empty : Library::Contents::StarterAndExpansion);
    RETURN_IF_ERROR(library);
    const auto catalogue = (*library)->catalogue();
    RETURN_IF_ERROR(catalogue);
    const auto decks = (*library)->decks();
    RETURN_IF_ERROR(decks);

    const QString path = QDir::toNativeSeparators((*library)->path());
    if (wantsEmpty && (catalogue->size() > 0 || !decks->isEmpty()))
        return Error{"library-exists",
                     InitCommand::tr("This library already exists and is not empty; it was left as it is. Name a new "
                                     "file with --library."),
                     path};
    if (!existed && !backupsOf(path).isEmpty())
        context.tell(fill(InitCommand::tr("The backups of the library that was here before are in %1."),
                          QDir::toNativeSeparators(backupFolderOf(path))));
    if (context.wantsJson())
        context.printJson(QJsonObject{
            {"library", path}, {"created", !existed}, {"cards", catalogue->size()}, {"decks", decks->size()}});
    else
        context.print(fill(existed ? InitCommand::tr("The library %1 already exists: %2, %3.")
                                   : InitCommand::tr("Created the library %1: %2, %3."),
                           path, InitCommand::tr("%n card(s)", nullptr, catalogue->size()),
                           InitCommand::tr("%n deck(s)", nullptr, static_cast<int>(decks->size()))));
    return Outcome::Done;
}

} // namespace

Command initCommand()
{
    return {.name = "init",
            .summary = InitCommand::tr("Create a library with the unofficial starter cards and decks."),
            .details = InitCommand::tr("Any other command does the same if the library doesn't exist yet. "
                                       "An existing library is never changed."),
            .options = {{"empty", {}, InitCommand::tr("Create it with no cards and no decks.")}},
            .run = runInit};
}

} // namespace everzone::cli
