#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/lab_arguments.h"
#include "app/cli/opponent_arguments.h"
#include "core/base/fill.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct SimulateCommand {
    Q_DECLARE_TR_FUNCTIONS(SimulateCommand)
};

Result<lab::StudyKind> kindArgument(const Context& context)
{
    using enum lab::StudyKind;
    const bool hasField = context.has("weights") || context.has("event");
    const QString word = context.has("report") ? context.value("report") : hasField ? "match-ups" : "table";
    if (word == "table" && context.has("weights"))
        return Error{"bad-option",
                     SimulateCommand::tr("At one table every deck plays every match, so weights mean nothing."),
                     "--weights"};
    for (const auto& [id, kind] :
         {std::pair("table", SharedTable), {"match-ups", MatchUps}, {"all", RoundRobin}, {"cards", Cards}}) {
        if (word == id)
            return kind;
    }
    return Error{"bad-option", fill(SimulateCommand::tr("“%1” is not table, match-ups, all or cards."), word),
                 "--report"};
}

Result<Outcome> runSimulate(Context& context)
{
    const auto kind = kindArgument(context);
    RETURN_IF_ERROR(kind);
    const auto study = studyArguments(context, *kind);
    RETURN_IF_ERROR(study);
    return presentStudy(context, *study);
}

} // namespace

Command simulateCommand()
{
    const Option report{
        "report", "KIND",
        SimulateCommand::tr("table: all the decks at one table, up to six (the default). match-ups: the "
                            "first deck against each of the others. all: all against all, two at a time. "
                            "cards: what becomes of the first deck's cards against the others.")};
    return {.name = "simulate",
            .arguments = "DECK DECK…",
            .minArguments = 1,
            .maxArguments = Command::anyNumber,
            .summary = SimulateCommand::tr("Have bots play decks against each other, many times."),
            .details = SimulateCommand::tr("DECK is a file, the name of a deck in the library, or a deck code. The "
                                           "matches follow the first deck's format."),
            .options = labOptions(SimulateCommand::tr("How many matches for each pairing. Default: 10000.")) +
                       fieldOptions() + QList<Option>{report, matchOption()},
            .run = runSimulate};
}

} // namespace everzone::cli
