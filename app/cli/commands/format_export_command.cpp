#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/json.h"
#include "core/decks/format_rules.h"
#include "core/exchange/format_file.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct FormatExportCommand {
    Q_DECLARE_TR_FUNCTIONS(FormatExportCommand)
};

Result<Outcome> runFormatExport(Context& context)
{
    const auto format = formatNamed(context, context.arguments().first());
    RETURN_IF_ERROR(format);
    const QJsonObject json = formatToJson(*format);
    const QString path = context.value("output");
    if (!path.isEmpty())
        RETURN_IF_ERROR(writeFile(path, jsonBytes(json)));
    if (path.isEmpty() || context.wantsJson())
        context.printJson(json);
    else
        context.print(fill(FormatExportCommand::tr("Saved the format “%1” as %2."), nameOf(*format), path));
    return Outcome::Done;
}

} // namespace

Command formatExportCommand()
{
    return {
        .name = "format export",
        .arguments = "NAME",
        .minArguments = 1,
        .maxArguments = 1,
        .summary = FormatExportCommand::tr("Write a format as a file to hand out."),
        .details = FormatExportCommand::tr("Export “standard” to get a file to start your own from."),
        .options = {{"output", "PATH", FormatExportCommand::tr("The file to write. Default: standard output."), "o"}},
        .run = runFormatExport};
}

} // namespace everzone::cli
