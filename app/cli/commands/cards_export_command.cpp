#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/found_cards.h"
#include "app/cli/pack_commands.h"
#include "core/base/fill.h"
#include "core/exchange/card_export.h"
#include "core/exchange/packs/pack.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace everzone::cli {
namespace {

struct CardsExportCommand {
    Q_DECLARE_TR_FUNCTIONS(CardsExportCommand)
};

Result<Outcome> runCardsExport(Context& context)
{
    const QString path = context.arguments().first();
    if (isPackFile(path) && !context.has("template"))
        return exportPack(context);
    const QString headings = context.has("headings") ? context.value("headings") : "ids";
    const ListStyle style{languageFromId(headings), context.has("no-quantities")};
    if (!style.language && headings != u"ids")
        return Error{"bad-option", fill(CardsExportCommand::tr("“%1” is not one of: %2."), headings, "it, en, ids"),
                     "--headings"};
    auto cards = foundCards(context, context.arguments().mid(1));
    RETURN_IF_ERROR(cards);
    if (context.has("template"))
        cards->clear();
    RETURN_IF_ERROR(exportCards(path, *cards, *context.catalogue(), nullptr, style));
    const int count = int(cards->size());
    if (context.wantsJson())
        context.printJson(QJsonObject{{"file", path}, {"cards", count}});
    else if (context.has("template"))
        context.print(fill(CardsExportCommand::tr("Wrote a blank template to %1."), path));
    else
        context.print(fill(CardsExportCommand::tr("Wrote %n card(s) to %1.", nullptr, count), path));
    return Outcome::Done;
}

} // namespace

Command cardsExportCommand()
{
    return {
        .name = "cards export",
        .arguments = CardsExportCommand::tr("FILE [QUERY]"),
        .minArguments = 1,
        .maxArguments = Command::anyNumber,
        .summary = CardsExportCommand::tr("Write all cards, or those that match a search, to a file."),
        .details =
            CardsExportCommand::tr("The file's ending chooses the format: .csv, .tsv, .xlsx and .json read back to the "
                                   "same cards; .xml is a card file for Cockatrice. QUERY is as in “cards list”.") +
            "\n\n" +
            CardsExportCommand::tr("A file that ends in .ezpack is a pack: the cards with their pictures and "
                                   "abilities, and nothing private, to give to someone else."),
        .options =
            QList<Option>{{"template", {}, CardsExportCommand::tr("Write only the headings, as a list to fill in.")},
                          {"headings", "it|en|ids",
                           CardsExportCommand::tr("Write a table's headings and values in Italian or English words. "
                                                  "Default: ids, the same in every language.")},
                          {"no-quantities",
                           {},
                           CardsExportCommand::tr("Leave out the copies owned, notes and your own fields, so that "
                                                  "whoever imports the list keeps theirs.")}} +
            packExportOptions(),
        .run = runCardsExport};
}

} // namespace everzone::cli
