#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "core/base/fill.h"
#include "core/decks/format_rules.h"
#include "core/exchange/format_file.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct FormatImportCommand {
    Q_DECLARE_TR_FUNCTIONS(FormatImportCommand)
};

Result<Outcome> runFormatImport(Context& context)
{
    const auto format = readFormatFile(context.arguments().first());
    RETURN_IF_ERROR(format);
    const auto formats = libraryFormats(context);
    RETURN_IF_ERROR(formats);
    const Edit<Format> edit = formatImport(*format, *formats);
    if (edit.before != edit.after) {
        Library& library = **context.library();
        RETURN_IF_ERROR(library.backUpBeforeImport({.formats = {edit}}));
        RETURN_IF_ERROR(library.apply({.formats = {edit}}));
    }
    if (context.wantsJson())
        context.printJson(formatToJson(*format));
    else if (edit.before == edit.after)
        context.print(fill(FormatImportCommand::tr("The library already has the format “%1”."), nameOf(*format)));
    else
        context.print(fill(edit.before ? FormatImportCommand::tr("Updated the format “%1”: %2.")
                                       : FormatImportCommand::tr("Added the format “%1”: %2."),
                           format->name, summaryOf(*format)));
    return Outcome::Done;
}

} // namespace

Command formatImportCommand()
{
    return {.name = "format import",
            .arguments = "FILE",
            .minArguments = 1,
            .maxArguments = 1,
            .summary = FormatImportCommand::tr("Add a format from a file, or update the one of its name."),
            .run = runFormatImport};
}

} // namespace everzone::cli
