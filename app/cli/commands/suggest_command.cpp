#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/lab_arguments.h"
#include "app/cli/search_arguments.h"
#include "app/render/lab/study_reports.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct SuggestCommand {
    Q_DECLARE_TR_FUNCTIONS(SuggestCommand)
};

Result<Outcome> runSuggest(Context& context)
{
    const auto study = studyArguments(context, lab::StudyKind::MatchUps, 1, lab::usualAdviceMatches);
    RETURN_IF_ERROR(study);
    const Catalogue catalogue = *context.catalogue();
    const auto swapLimits = limitsArguments(context, study->deck, false);
    RETURN_IF_ERROR(swapLimits);
    Progress progress;
    const auto advice =
        lab::findAdvice(study->deck, study->opponents, catalogue, study->conditions, *swapLimits, progress);
    RETURN_IF_ERROR(advice);
    return presentReport(context, lab::adviceReport(*study, *advice, catalogue));
}

} // namespace

Command suggestCommand()
{
    const QList<Option> options = QList{lockOption()} + limitOptions();
    return {.name = "suggest",
            .arguments = "DECK --against DECK…",
            .minArguments = 1,
            .maxArguments = Command::anyNumber,
            .summary = SuggestCommand::tr("Find the swaps of cards that raise a deck's score."),
            .details =
                SuggestCommand::tr("It tries cards, leaders and locations that keep the deck legal, then measures "
                                   "the best on fresh matches. Only swaps that are clearly better are listed, "
                                   "best first. The deck is not changed."),
            .options = opponentOptions() + options +
                       labOptions(SuggestCommand::tr("How many matches measure each finalist; the search takes "
                                                     "about twenty times as many. Default: 20000.")),
            .run = runSuggest};
}

} // namespace everzone::cli
