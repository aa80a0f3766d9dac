#include "app/cli/lab_arguments.h"

#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "app/cli/opponent_arguments.h"
#include "app/render/lab/report_files.h"
#include "app/render/lab/study_reports.h"
#include "core/base/alternatives.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/exchange/matches/match_file.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct LabArguments {
    Q_DECLARE_TR_FUNCTIONS(LabArguments)
};

constexpr qint64 mostThreads = 1024;

Result<QList<bots::BotKind>> botsArgument(const Context& context, qsizetype seats)
{
    if (!context.has("bots"))
        return lab::Conditions().bots;
    QList<bots::BotKind> kinds;
    for (const QString& word : context.value("bots").split(',')) {
        const auto kind = bots::botKindFromId(word.trimmed().toLower().toStdString());
        if (!kind || *kind == bots::BotKind::Goldfish) {
            return Error{"bad-option", fill(LabArguments::tr("“%1” is not random, standard or strong."), word),
                         "--bots"};
        }
        kinds << *kind;
    }
    if (kinds.size() != 1 && kinds.size() != seats) {
        return Error{"bad-option",
                     LabArguments::tr("Name one bot for all, or one for each seat; there is %n seat(s) to fill.",
                                      nullptr, static_cast<int>(seats)),
                     "--bots"};
    }
    return kinds;
}

void printPassages(Context& context, const QList<lab::Passage>& passages)
{
    for (const lab::Passage& passage : passages) {
        context.print('\n' + passage.title);
        for (const QString& item : passage.items)
            context.print("- " + item);
    }
}

void printReport(Context& context, const lab::Report& report)
{
    context.print(report.title);
    context.print(report.conditions);
    context.print({});
    QList<QStringList> headlines;
    for (const lab::Headline& headline : report.headlines)
        headlines << QStringList{headline.label, headline.measure.valueText(), headline.measure.intervalText()};
    context.printTable(headlines);
    if (!report.summary.isEmpty())
        context.print('\n' + report.summary);
    printPassages(context, report.passages);
    for (const lab::ReportTable& table : report.tables) {
        context.print('\n' + table.title);
        QList<QStringList> rows{table.columns};
        for (const QList<lab::Cell>& cells : table.rows) {
            rows.emplace_back();
            std::ranges::transform(cells, std::back_inserter(rows.last()), lab::textOf);
        }
        context.printTable(rows);
    }
    printPassages(context, report.appendices);
    context.print('\n' + report.notes.join('\n'));
    QStringList highlights;
    for (const lab::Highlight& highlight : report.highlights)
        highlights << fill("%1: --match %2", highlight.label, highlight.number + 1);
    if (!highlights.isEmpty())
        context.print('\n' + highlights.join('\n'));
}

Result<Outcome> presentMatchFile(Context& context, const lab::Study& study)
{
    const auto match = matchArgument(context, study);
    RETURN_IF_ERROR(match);
    const auto bytes = matchFileBytes(*match);
    RETURN_IF_ERROR(bytes);
    if (context.has("output"))
        RETURN_IF_ERROR(writeFile(context.value("output"), *bytes));
    else
        context.printBytes(*bytes);
    return Outcome::Done;
}

} // namespace

Option threadsOption()
{
    return {"threads", "N", LabArguments::tr("How many threads to use. Default: one for each core.")};
}

Result<int> threadsArgument(const Context& context)
{
    const auto threads = context.number("threads", 0, 1, mostThreads);
    RETURN_IF_ERROR(threads);
    return static_cast<int>(*threads);
}

QList<Option> labOptions(const QString& matchesHelp)
{
    return {{"matches", "N", matchesHelp},
            {"seed", "N", LabArguments::tr("One seed gives one result, on any number of threads. Default: 1.")},
            {"points", commandPointWords().join(u'|'), LabArguments::tr("The command points. Default: the format's.")},
            {"bots", "BOT,…",
             LabArguments::tr("Who plays: random, standard or strong, for all or seat by seat. Default: standard.")},
            threadsOption(),
            formatOption(),
            {"output", "FILE", LabArguments::tr("Also save the report, as .csv or .pdf."), "o"}};
}

Option matchOption()
{
    return {"match", "N",
            LabArguments::tr("In place of the report, print or save that match as a file, to be replayed.")};
}

Option againstOption()
{
    return {"against", "DECK…", LabArguments::tr("The decks to play against.")};
}

QList<Option> opponentOptions()
{
    return QList<Option>{againstOption()} + fieldOptions();
}

Result<lab::Conditions> conditionsArguments(Context& context, const lab::Study& study, qint64 usualMatches)
{
    const auto matches = context.number("matches", usualMatches, 1, lab::mostMatches);
    RETURN_IF_ERROR(matches);
    const auto seed = context.number("seed", static_cast<qint64>(lab::Conditions().seed), 0, lab::highestSeed);
    RETURN_IF_ERROR(seed);
    const auto threads = threadsArgument(context);
    RETURN_IF_ERROR(threads);
    const qsizetype decks = study.opponents.size() + 1;
    const auto kinds =
        botsArgument(context, study.kind == lab::StudyKind::SharedTable ? decks : std::min<qsizetype>(decks, 2));
    RETURN_IF_ERROR(kinds);
    auto format = formatArgument(
        context, study.deck.lines.isEmpty() && study.deck.format.isEmpty() ? study.opponents.value(0) : study.deck);
    RETURN_IF_ERROR(format);
    if (context.has("points")) {
        format->commandPoints = context.value("points").toInt();
        if (!isCommandPointChoice(format->commandPoints)) {
            return Error{
                "bad-option",
                fill(LabArguments::tr("“%1” is not %2."), context.value("points"), alternatives(commandPointWords())),
                "--points"};
        }
    }
    return lab::Conditions{*matches, static_cast<engine::Seed>(*seed), *format, *kinds, *threads};
}

Result<lab::Study> questionArguments(Context& context, lab::StudyKind kind, int firstOpponent, qint64 usualMatches)
{
    lab::Study study;
    study.kind = kind;
    const auto deck = firstOpponent == 0 ? Result<Deck>(Deck()) : deckArgument(context, context.arguments().first());
    RETURN_IF_ERROR(deck);
    study.deck = *deck;
    const auto opposition = oppositionArguments(context, firstOpponent);
    RETURN_IF_ERROR(opposition);
    study.opponents = opposition->decks;
    const auto conditions = conditionsArguments(context, study, usualMatches);
    RETURN_IF_ERROR(conditions);
    study.conditions = *conditions;
    study.conditions.weights = opposition->weights;
    return study;
}

Result<lab::Study> studyArguments(Context& context, lab::StudyKind kind, int firstOpponent, qint64 usualMatches)
{
    Result<lab::Study> study = questionArguments(context, kind, firstOpponent, usualMatches);
    RETURN_IF_ERROR(study);
    if (context.has("output") && !context.has("match"))
        RETURN_IF_ERROR(lab::checkReportPath(context.value("output")));
    return study;
}

Result<Outcome> presentReport(Context& context, const lab::Report& report, const QString& fileOption)
{
    if (context.has(fileOption))
        RETURN_IF_ERROR(lab::saveReport(report, context.value(fileOption)));
    if (context.wantsJson())
        context.printJson(report.json);
    else
        printReport(context, report);
    for (const QString& caution : report.cautions)
        context.tell(caution);
    return Outcome::Done;
}

Result<Outcome> presentStudy(Context& context, const lab::Study& study)
{
    if (context.has("match"))
        return presentMatchFile(context, study);
    Progress progress;
    const auto findings = lab::playStudy(study, *context.catalogue(), progress);
    RETURN_IF_ERROR(findings);
    return presentReport(context, lab::studyReport(study, *findings));
}

Result<Match> matchArgument(Context& context, const lab::Study& study)
{
    const auto number = context.number("match", 1, 1, lab::highestSeed);
    RETURN_IF_ERROR(number);
    return lab::recordedMatch(study, *context.catalogue(), *number - 1);
}

} // namespace everzone::cli
