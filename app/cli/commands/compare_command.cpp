#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "app/cli/lab_arguments.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct CompareCommand {
    Q_DECLARE_TR_FUNCTIONS(CompareCommand)
};

Result<Outcome> runCompare(Context& context)
{
    auto study = studyArguments(context, lab::StudyKind::Comparison, 2);
    RETURN_IF_ERROR(study);
    const auto baseline = deckArgument(context, context.arguments()[1]);
    RETURN_IF_ERROR(baseline);
    study->baseline = *baseline;
    // Two versions of one deck share its name, and the verdict has to tell them apart.
    study->baseline.name = freeDeckName(baseline->name, {study->deck});
    return presentStudy(context, *study);
}

} // namespace

Command compareCommand()
{
    return {.name = "compare",
            .arguments = "DECK DECK --against DECK…",
            .minArguments = 2,
            .maxArguments = Command::anyNumber,
            .summary = CompareCommand::tr("Say whether one deck does better than another against the same opponents."),
            .details =
                CompareCommand::tr("Both decks play the same seeds. The verdict is on the first: better, worse, or "
                                   "too close to call."),
            .options = opponentOptions() +
                       labOptions(CompareCommand::tr("How many matches for each deck and opponent. Default: 10000.")) +
                       QList<Option>{matchOption()},
            .run = runCompare};
}

} // namespace everzone::cli
