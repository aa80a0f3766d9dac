#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/lab_arguments.h"
#include "app/cli/search_arguments.h"
#include "app/render/lab/search_reports.h"
#include "core/base/fill.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct OptimiseCommand {
    Q_DECLARE_TR_FUNCTIONS(OptimiseCommand)
};

/// Each is left out once the user has asked to stop.
Status addOptimumChecks(lab::OptimumFindings& findings, const Catalogue& catalogue, const lab::SearchWatch& watch)
{
    const lab::Study& study = findings.study;
    const Deck& found = findings.optimum.deck;
    Progress progress;
    if (!watch.isStopped()) {
        const auto explanation =
            lab::explain(study.deck, found, study.opponents, catalogue, study.conditions, progress);
        RETURN_IF_ERROR(explanation);
        findings.explanation = *explanation;
    }
    if (!watch.isStopped()) {
        const auto check =
            lab::checkWithStrongBot(study.deck, found, study.opponents, catalogue, study.conditions, progress);
        RETURN_IF_ERROR(check);
        findings.strongCheck = *check;
    }
    if (!watch.isStopped() && lab::allowsFreeReply(study.conditions.format)) {
        const auto reply = lab::findFreeReply(found, catalogue, study.conditions, progress);
        RETURN_IF_ERROR(reply);
        findings.freeReply = *reply;
    }
    return {};
}

Result<Outcome> runOptimise(Context& context)
{
    if (context.arguments().isEmpty() && !context.has("new"))
        return Error{"bad-option",
                     OptimiseCommand::tr("Name a deck to start from, or give --new to start from nothing.")};
    RETURN_IF_ERROR(checkSearchFiles(context, {"output"}));
    const auto study =
        questionArguments(context, lab::StudyKind::MatchUps, context.has("new") ? 0 : 1, lab::usualOptimiseMatches);
    RETURN_IF_ERROR(study);
    const auto limits = limitsArguments(context, study->deck, true);
    RETURN_IF_ERROR(limits);

    const Catalogue catalogue = *context.catalogue();
    Progress progress;
    lab::SearchWatch watch;
    const StopOnInterrupt stopping(watch);
    const auto optimum =
        lab::optimise(study->deck, study->opponents, catalogue, study->conditions, *limits, progress, watch);
    RETURN_IF_ERROR(optimum);
    lab::OptimumFindings findings{*study, *limits, *optimum};
    if (!context.has("no-checks"))
        RETURN_IF_ERROR(addOptimumChecks(findings, catalogue, watch));
    if (context.has("output")) {
        Deck deck = optimum->deck;
        deck.name = deck.name.isEmpty() ? OptimiseCommand::tr("Best deck") : deck.name;
        RETURN_IF_ERROR(saveDeckList(deck, catalogue, study->conditions.format, context.value("output")));
    }
    return presentReport(context, lab::optimumReport(findings, catalogue), "report");
}

} // namespace

Command optimiseCommand()
{
    const QList<Option> options{
        {"new", {}, OptimiseCommand::tr("Start from nothing, in any race. Every deck named is then an opponent.")},
        {"no-checks", {}, OptimiseCommand::tr("Leave out the reasons, the strong bot's check and the best reply.")},
        lockOption()};
    const Option output{"output", "FILE", OptimiseCommand::tr("Save the deck found, as a list."), "o"};
    const QString matchesHelp =
        fill(OptimiseCommand::tr("How many matches the whole search plays. Default: %1."), lab::usualOptimiseMatches);
    return {.name = "optimise",
            .arguments = "DECK --against DECK…",
            .maxArguments = Command::anyNumber,
            .summary = OptimiseCommand::tr("Find the best deck against some opponents."),
            .details = OptimiseCommand::tr(
                "It searches whole legal decks of DECK's race: leader, units, supports and locations. DECK may be "
                "unfinished, and is not changed; --lock may also name a card that it lacks. The score comes from fresh "
                "matches. Then each change is measured and explained, and the strong bot checks the gain.\n\nCtrl+C "
                "stops the search, and gives the best deck so far."),
            .options = opponentOptions() + options + limitOptions() + searchOptions(matchesHelp, output),
            .run = runOptimise};
}

} // namespace everzone::cli
