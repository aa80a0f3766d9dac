#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/lab_arguments.h"
#include "core/match/match_words.h"
#include "core/match/narration.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace everzone::cli {
namespace {

struct GoldfishCommand {
    Q_DECLARE_TR_FUNCTIONS(GoldfishCommand)
};

Result<Outcome> printAccount(Context& context, const lab::Study& study)
{
    if (context.has("output") || context.has("cards")) {
        return Error{"bad-option", GoldfishCommand::tr("An account is printed alone, without --cards or --output."),
                     "--account"};
    }
    const auto match = matchArgument(context, study);
    RETURN_IF_ERROR(match);
    const auto account = narrate(*match, Viewpoint::nothingHidden());
    RETURN_IF_ERROR(account);
    if (const QString notice = ignoredTextNotice(*match); !notice.isEmpty())
        context.tell(notice);

    QJsonArray json;
    for (const NarratedLine& line : *account) {
        using enum NarratedLine::Kind;
        if (context.wantsJson())
            json << QJsonObject{{"battle", line.battle}, {"text", line.text}};
        else
            context.print(QString(line.kind == Battle || line.kind == End ? 0
                                  : line.kind == Turn                     ? 2
                                                                          : 4,
                                  ' ') +
                          line.text);
    }
    if (context.wantsJson())
        context.printJson(QJsonObject{{"account", json}});
    return Outcome::Done;
}

Result<Outcome> runGoldfish(Context& context)
{
    const auto study = studyArguments(context, context.has("cards") ? lab::StudyKind::Cards : lab::StudyKind::Goldfish);
    RETURN_IF_ERROR(study);
    return context.has("account") ? printAccount(context, *study) : presentStudy(context, *study);
}

} // namespace

Command goldfishCommand()
{
    return {.name = "goldfish",
            .arguments = "DECK",
            .minArguments = 1,
            .maxArguments = 1,
            .summary = GoldfishCommand::tr("Show how fast a deck beats an opponent that does nothing."),
            .details =
                GoldfishCommand::tr("DECK is a file, the name of a deck in the library, or a deck code. It need "
                                    "not be legal. A goldfish rewards attack alone: to judge the rest, use simulate."),
            .options =
                labOptions(GoldfishCommand::tr("How many matches to play. Default: 10000.")) +
                QList<Option>{
                    {"account",
                     {},
                     GoldfishCommand::tr("Tell one match battle by battle: the first, or the one that --match names.")},
                    {"cards", {}, GoldfishCommand::tr("Report how often each card is drawn, active or useless.")},
                    matchOption()},
            .run = runGoldfish};
}

} // namespace everzone::cli
