#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/pack_commands.h"
#include "app/render/card_picture.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/cards/collector/own_fields.h"
#include "core/exchange/card_lists/card_import.h"
#include "core/exchange/packs/pack.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace everzone::cli {
namespace {

struct CardsImportCommand {
    Q_DECLARE_TR_FUNCTIONS(CardsImportCommand)
};

Result<ConflictChoice> conflictChoiceIn(const Context& context)
{
    const QStringList ids{"replace", "keep-both", "skip"};
    const qsizetype chosen = context.has("on-conflict") ? ids.indexOf(context.value("on-conflict")) : 0;
    if (chosen < 0)
        return Error{
            "bad-option",
            fill(CardsImportCommand::tr("“%1” is not one of: %2."), context.value("on-conflict"), ids.join(", ")),
            "--on-conflict"};
    return ConflictChoice(chosen);
}

void warnOfConflicts(Context& context, const ImportPlan& plan)
{
    for (const ImportConflict& conflict : plan.conflicts)
        context.tell(fill(CardsImportCommand::tr("Conflict in %1: %2"), conflict.place, conflict.description()));
    if (!plan.conflicts.isEmpty() && !context.has("on-conflict"))
        context.tell(
            CardsImportCommand::tr("Warning: the list's cards replace the library's. Use --on-conflict keep-both "
                                   "to keep both, or --on-conflict skip to leave such rows out."));
}

QJsonObject changedFieldsToJson(const ImportPlan& plan)
{
    QJsonObject counts;
    for (const auto& [key, cards] : plan.changedFields)
        counts.insert(key.field == Field::Extra ? ownFieldPrefix.toString() + key.ownName : idOf(key.field), cards);
    return counts;
}

void reportImport(Context& context, const ImportPlan& plan)
{
    for (const Error& fault : plan.faults)
        context.tell(fill(CardsImportCommand::tr("Skipped %1"), fault.text()));
    if (context.wantsJson()) {
        context.printJson(QJsonObject{{"added", plan.added},
                                      {"updated", plan.updated},
                                      {"unchanged", plan.unchanged},
                                      {"skipped", plan.badRows + plan.skippedRows},
                                      {"conflicts", plan.conflicts.size()},
                                      {"fields", changedFieldsToJson(plan)}});
        return;
    }
    if (context.has("dry-run")) {
        for (const auto& [before, after] : plan.edits)
            context.print(before
                              ? fill("~ %1 %2: %3", after->code, after->name.shown(), describeImported(*before, *after))
                              : fill("+ %1 %2", after->code, after->name.shown()));
    }
    context.print(fill(CardsImportCommand::tr("Added: %1. Updated: %2. Unchanged: %3."), plan.added, plan.updated,
                       plan.unchanged));
    if (!plan.changedFields.isEmpty())
        context.print(plan.describeChangedFields());
    if (context.has("dry-run"))
        context.print(CardsImportCommand::tr("This was a dry run: nothing was written."));
}

Result<Outcome> runCardsImport(Context& context)
{
    const QString path = context.arguments().first();
    const Result<ConflictChoice> onConflict = conflictChoiceIn(context);
    RETURN_IF_ERROR(onConflict);
    if (isPackFile(path))
        return importPack(context, *onConflict);
    const Result<QByteArray> bytes = readFile(path);
    RETURN_IF_ERROR(bytes);
    const Result<Catalogue> catalogue = context.catalogue();
    RETURN_IF_ERROR(catalogue);
    const Result<ImportPlan> plan =
        planImport(*bytes, *catalogue,
                   {context.value("sheet"), context.value("set"), context.value("encoding"), *onConflict,
                    std::make_shared<ListPictures>(path, pictureFromFile, pictureKey)});
    if (!plan)
        return plan.error().within(path);
    for (const QString& notice : plan->notices)
        context.tell(notice);
    if (const Status status = plan->check(); !status && !context.has("skip-bad-rows"))
        return status.error().within(path);
    warnOfConflicts(context, *plan);

    if (!context.has("dry-run") && !plan->edits.isEmpty()) {
        Library& library = **context.library();
        RETURN_IF_ERROR(library.backUpBeforeImport());
        RETURN_IF_ERROR(library.apply({.cards = plan->edits, .pictures = plan->pictures}));
    }
    reportImport(context, *plan);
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
        .summary =
            CardsImportCommand::tr("Add and update cards from a CSV, TSV, XLSX, ODS or JSON list, or from a pack."),
        .details = CardsImportCommand::tr(
            "Columns can stand in any order, under Italian or English headings. A row updates the card with its code, "
            "or with its name if it has no code; any other row is a new card. A column that the file lacks is left "
            "alone. One bad row refuses the whole file. “cards export --template” writes a list to fill in."),
        .options =
            QList<Option>{
                {"dry-run", {}, CardsImportCommand::tr("Show what would change, and write nothing.")},
                {"skip-bad-rows", {}, CardsImportCommand::tr("Import the good rows, and list the others.")},
                {"sheet", CardsImportCommand::tr("NAME"),
                 CardsImportCommand::tr("Read only this sheet of a workbook.")},
                {"set", CardsImportCommand::tr("NAME"),
                 CardsImportCommand::tr("Put new cards that name no set into this one.")},
                {"on-conflict", "replace|keep-both|skip",
                 CardsImportCommand::tr("What to do with a row whose code belongs to a plainly different card. "
                                        "Default: replace, with a warning.")},
                {"encoding", CardsImportCommand::tr("NAME"),
                 CardsImportCommand::tr("Read a text file in this encoding, such as macintosh or ibm850. Default: "
                                        "Unicode, or else Windows-1252.")}} +
            packImportOptions(),
        .run = runCardsImport};
}

} // namespace everzone::cli
