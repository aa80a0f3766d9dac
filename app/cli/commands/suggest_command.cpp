#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/lab_arguments.h"
#include "app/render/lab/study_reports.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct SuggestCommand {
    Q_DECLARE_TR_FUNCTIONS(SuggestCommand)
};

Result<lab::SwapLimits> limitsArguments(const Context& context, const Deck& deck, const Catalogue& catalogue)
{
    const auto copies = context.number("copies", 0, 1, limits::copiesInDeck);
    RETURN_IF_ERROR(copies);
    lab::SwapLimits swapLimits{{}, context.has("owned"), static_cast<int>(*copies)};
    for (const QString& word : context.values("lock")) {
        const Card* byCode = catalogue.find(word);
        std::vector<const Card*> cards = byCode ? std::vector{byCode} : catalogue.named(word);
        std::erase_if(cards, [&deck](const Card* card) { return countOf(deck.lines, card->code) == 0; });
        if (cards.empty())
            return Error{"bad-option", fill(SuggestCommand::tr("The deck has no card “%1”."), word), "--lock"};
        for (const Card* card : cards)
            swapLimits.locked << card->code;
    }
    return swapLimits;
}

Result<Outcome> runSuggest(Context& context)
{
    const auto study = studyArguments(context, lab::StudyKind::MatchUps, 1, lab::usualAdviceMatches);
    RETURN_IF_ERROR(study);
    const Catalogue catalogue = *context.catalogue();
    const auto swapLimits = limitsArguments(context, study->deck, catalogue);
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
    const QList<Option> options{
        {"lock", "CARD", SuggestCommand::tr("Keep this card, by code or name. Can be repeated.")},
        {"owned", {}, SuggestCommand::tr("Put in only copies that you own.")},
        {"copies", "N", SuggestCommand::tr("The most copies of a card. Default: the format's limit, or else 4.")}};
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
