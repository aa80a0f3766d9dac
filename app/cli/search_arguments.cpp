#include "app/cli/search_arguments.h"

#include "app/cli/card_argument.h"
#include "app/cli/context.h"
#include "app/cli/lab_arguments.h"
#include "app/render/lab/report_files.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/exchange/deck_lists/deck_text.h"
#include "core/exchange/output_file.h"

#include <QCoreApplication>
#include <QDir>

#include <csignal>

namespace everzone::cli {
namespace {

struct SearchArguments {
    Q_DECLARE_TR_FUNCTIONS(SearchArguments)
};

std::atomic<lab::SearchWatch*> interruptibleSearch = nullptr;

void stopInterruptibleSearch(int signal)
{
    std::signal(signal, SIG_DFL);
    if (lab::SearchWatch* watch = interruptibleSearch)
        watch->stop();
}

} // namespace

QList<Option> limitOptions()
{
    return {{"owned", {}, SearchArguments::tr("Put in only copies that you own.")},
            {"copies", "N",
             SearchArguments::tr("The most copies of a card, or “any”. Default: the format's limit, or else 4.")}};
}

Option lockOption()
{
    return {"lock", "CARD", SearchArguments::tr("Keep this card, by code or name. Can be repeated.")};
}

Result<lab::SwapLimits> limitsArguments(Context& context, const Deck& deck, bool mayBeAdded)
{
    const auto copies = context.value("copies") == "any" ? Result<qint64>(lab::SwapLimits::anyCopies)
                                                         : context.number("copies", 0, 1, limits::copiesInDeck);
    RETURN_IF_ERROR(copies);
    const auto catalogue = context.catalogue();
    RETURN_IF_ERROR(catalogue);
    lab::SwapLimits swapLimits{{}, context.has("owned"), static_cast<int>(*copies)};
    for (const QString& word : context.values("lock")) {
        const Card* byCode = catalogue->find(word);
        std::vector<const Card*> cards = byCode ? std::vector{byCode} : catalogue->named(word);
        std::erase_if(cards, [&deck](const Card* card) { return countOf(deck.lines, card->code) == 0; });
        if (cards.empty() && !mayBeAdded)
            return Error{"bad-option", fill(SearchArguments::tr("The deck has no card “%1”."), word), "--lock"};
        if (cards.empty()) {
            const auto card = cardArgument(word, *catalogue);
            if (!card)
                return card.error().within("--lock");
            cards.push_back(*card);
        }
        for (const Card* card : cards)
            swapLimits.locked << card->code;
    }
    return swapLimits;
}

QList<Option> searchOptions(const QString& matchesHelp, const Option& output)
{
    QList<Option> options = labOptions(matchesHelp);
    Option& report = *std::ranges::find(options, output.name, &Option::name);
    report.name = "report";
    report.shortName.clear();
    return options << output;
}

Status checkSearchFiles(const Context& context, const QStringList& options)
{
    if (context.has("report"))
        RETURN_IF_ERROR(lab::checkReportPath(context.value("report")));
    for (const QString& option : options + QStringList{"report"}) {
        RETURN_IF_ERROR(refuseLibraryFile(context.value(option), context.libraryPath()));
        if (const QFileInfo file(context.value(option)); context.has(option) && (file.isDir() || !file.dir().exists()))
            return Error{"bad-option", SearchArguments::tr("Name a file in a folder that exists."), "--" + option};
    }
    return {};
}

Status saveDeckList(const Deck& deck, const Catalogue& catalogue, const Format& format, const QString& path)
{
    return writeFile(path, deckText(handoutOf(deck, catalogue, format)).toUtf8());
}

StopOnInterrupt::StopOnInterrupt(lab::SearchWatch& watch)
{
    interruptibleSearch = &watch;
    std::signal(SIGINT, stopInterruptibleSearch);
}

StopOnInterrupt::~StopOnInterrupt()
{
    std::signal(SIGINT, SIG_DFL);
    interruptibleSearch = nullptr;
}

} // namespace everzone::cli
