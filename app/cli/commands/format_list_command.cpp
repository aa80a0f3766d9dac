#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "core/decks/format_rules.h"
#include "core/exchange/format_file.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace everzone::cli {
namespace {

struct FormatListCommand {
    Q_DECLARE_TR_FUNCTIONS(FormatListCommand)
};

Result<Outcome> runFormatList(Context& context)
{
    auto formats = libraryFormats(context);
    RETURN_IF_ERROR(formats);
    formats->prepend(Format());
    QJsonArray array;
    QList<QStringList> rows;
    for (const Format& format : std::as_const(*formats)) {
        array << formatToJson(format);
        rows << QStringList{nameOf(format), summaryOf(format)};
    }
    if (context.wantsJson())
        context.printJson(array);
    else
        context.printTable(rows);
    return Outcome::Done;
}

} // namespace

Command formatListCommand()
{
    return {.name = "format list",
            .summary = FormatListCommand::tr("List the formats and their rules."),
            .run = runFormatList};
}

} // namespace everzone::cli
