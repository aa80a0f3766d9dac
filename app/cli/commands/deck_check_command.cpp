#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "app/cli/legality_report.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct DeckCheckCommand {
    Q_DECLARE_TR_FUNCTIONS(DeckCheckCommand)
};

Result<Outcome> runDeckCheck(Context& context)
{
    const auto deck = deckArgument(context, context.arguments().first());
    RETURN_IF_ERROR(deck);
    const auto format = formatArgument(context, *deck);
    RETURN_IF_ERROR(format);
    return printLegality(context, *deck, *context.catalogue(), *format) ? Outcome::Done : Outcome::Illegal;
}

} // namespace

Command deckCheckCommand()
{
    return {.name = "deck check",
            .arguments = "DECK",
            .minArguments = 1,
            .maxArguments = 1,
            .summary = DeckCheckCommand::tr("Say whether a deck is legal, rule by rule."),
            .details = DeckCheckCommand::tr(
                "DECK is a file, the name of a deck in the library, or a deck code. The exit status is 0 for "
                "a legal deck and 1 for an illegal one."),
            .options = {formatOption()},
            .run = runDeckCheck};
}

} // namespace everzone::cli
