#include "app/cli/commands.h"
#include "app/cli/pack_commands.h"
#include "core/base/fill.h"
#include "core/cards/starter_set.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct CardsExpansionCommand {
    Q_DECLARE_TR_FUNCTIONS(CardsExpansionCommand)
};

} // namespace

Command cardsExpansionCommand()
{
    return {
        .name = "cards expansion",
        .summary = fill(CardsExpansionCommand::tr("Add the unofficial expansion %1, with its format and decks."),
                        expansionName.toString()),
        .details = CardsExpansionCommand::tr(
            "A new library has it already. It is opened like a pack, and overwrites nothing of yours: where one of "
            "its codes or names is taken, its card, deck or format gets another."),
        .options =
            QList<Option>{{"dry-run", {}, CardsExpansionCommand::tr("Show what would change, and write nothing.")}} +
            packImportOptions(),
        .run = importExpansion};
}

} // namespace everzone::cli
