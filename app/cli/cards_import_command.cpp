#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/cards/card_edits.h"
#include "core/exchange/card_lists/card_import.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace everzone::cli {
namespace {

struct CardsImportCommand {
    Q_DECLARE_TR_FUNCTIONS(CardsImportCommand)
};

void report(Context& context, const ImportPlan& plan)
{
    for (const Error& fault : plan.faults)
        context.tell(fill(CardsImportCommand::tr("Skipped %1"), fault.text()));
    if (context.wantsJson()) {
        context.printJson(QJsonObject{{"added", plan.added},
                                      {"updated", plan.updated},
                                      {"unchanged", plan.unchanged},
                                      {"skipped", plan.badRows}});
        return;
    }
    if (context.has("dry-run")) {
        for (const auto& [before, after] : plan.edits)
            context.print(before
                              ? fill("~ %1 %2: %3", after->code, after->name.shown(), describeChanges(*before, *after))
                              : fill("+ %1 %2", after->code, after->name.shown()));
    }
    context.print(fill(CardsImportCommand::tr("Added: %1. Updated: %2. Unchanged: %3."), plan.added, plan.updated,
                       plan.unchanged));
    if (context.has("dry-run"))
        context.print(CardsImportCommand::tr("This was a dry run: nothing was written."));
}

Result<Outcome> run(Context& context)
{
    const QString path = context.arguments().first();
    const Result<QByteArray> bytes = readFile(path);
    RETURN_IF_ERROR(bytes);
    const Result<Catalogue> catalogue = context.catalogue();
    RETURN_IF_ERROR(catalogue);
    const Result<ImportPlan> plan = planImport(*bytes, *catalogue, {context.value("sheet"), context.value("set")});
    if (!plan)
        return plan.error().within(path);
    for (const QString& notice : plan->notices)
        context.tell(notice);
    if (const Status status = plan->check(); !status && !context.has("skip-bad-rows"))
        return status.error().within(path);

    if (!context.has("dry-run") && !plan->edits.isEmpty()) {
        Library& library = **context.library();
        RETURN_IF_ERROR(library.backUpBeforeImport());
        RETURN_IF_ERROR(library.apply({.cards = plan->edits}));
    }
    report(context, *plan);
    return Outcome::Done;
}

} // namespace

Command cardsImportCommand()
{
    return {
        .name = "cards import",
        .arguments = "FILE",
        .minArguments = 1,
        .maxArguments = 1,
        .summary = CardsImportCommand::tr("Add and update cards from a CSV, TSV, XLSX, ODS or JSON list."),
        .details = CardsImportCommand::tr(
            "Columns can stand in any order, under Italian or English headings. A row updates the card with its code, "
            "or with its name if it has no code; any other row is a new card. A column that the file lacks is left "
            "alone. One bad row refuses the whole file. “cards export --template” writes a list to fill in."),
        .options = {{"dry-run", {}, CardsImportCommand::tr("Show what would change, and write nothing.")},
                    {"skip-bad-rows", {}, CardsImportCommand::tr("Import the good rows, and list the others.")},
                    {"sheet", CardsImportCommand::tr("NAME"),
                     CardsImportCommand::tr("Read only this sheet of a workbook.")},
                    {"set", CardsImportCommand::tr("NAME"),
                     CardsImportCommand::tr("Put new cards that name no set into this one.")}},
        .run = run};
}

} // namespace everzone::cli
