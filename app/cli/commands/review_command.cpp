#include "app/cli/commands.h"
#include "app/cli/context.h"
#include "app/cli/lab_arguments.h"
#include "app/cli/match_argument.h"
#include "app/render/lab/report.h"
#include "core/base/fill.h"
#include "core/exchange/matches/move_json.h"
#include "core/lab/review/analysis_words.h"
#include "core/match/match_words.h"
#include "core/match/review/battle_lines.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace everzone::cli {
namespace {

struct ReviewCommand {
    Q_DECLARE_TR_FUNCTIONS(ReviewCommand)
};

QJsonArray seatsToJson(engine::SeatSet seats)
{
    QJsonArray json;
    for (const int seat : seats)
        json << seat;
    return json;
}

QJsonObject battleToJson(const Match& match, const BattleLine& line)
{
    const qsizetype sides = sideNames(match).size();
    const auto pointsToJson = [&](const BattleLine::Points& points) {
        QJsonArray json;
        for (const int each : std::span(points).first(sides))
            json << each;
        return json;
    };
    QJsonArray byTurn;
    for (const BattleLine::Points& points : std::span(line.afterTurns).first(line.turns))
        byTurn << pointsToJson(points);
    return {{"battle", line.battle},
            {"location", match.cards[line.location].code},
            {"movesBefore", line.moveCount},
            {"over", line.isOver},
            {"commandPoints", pointsToJson(line.after())},
            {"commandPointsByTurn", byTurn},
            {"surrendered", seatsToJson(line.surrendered)},
            {"eliminated", seatsToJson(line.eliminated)},
            {"concededBy", line.concededBy ? QJsonValue(*line.concededBy) : QJsonValue()}};
}

QJsonObject decisionToJson(const Match& match, const lab::CostlyDecision& decision)
{
    const Position position = *replay(match, nullptr, decision.moveCount);
    return {{"movesBefore", decision.moveCount},
            {"battle", position.state.battle()},
            {"turn", position.state.turn()},
            {"played", moveToJson(position.state, decision.played)},
            {"better", moveToJson(position.state, decision.better)},
            {"chanceWithPlayed", decision.chanceWithPlayed},
            {"chanceWithBetter", decision.chanceWithBetter},
            {"cost", lab::toJson(decision.cost)}};
}

QJsonObject reviewToJson(const Match& match, const std::vector<BattleLine>& lines, const lab::MatchAnalysis& analysis)
{
    QJsonArray battles;
    for (const BattleLine& line : lines)
        battles << battleToJson(match, line);
    QJsonArray costly;
    for (const lab::CostlyDecision& decision : analysis.costly)
        costly << decisionToJson(match, decision);
    return {{"battles", battles},
            {"seat", analysis.seat},
            {"decisions", analysis.decisions},
            {"examined", analysis.examined},
            {"differing", analysis.differing},
            {"costly", costly}};
}

void printReview(Context& context, const Match& match, const std::vector<BattleLine>& lines,
                 const lab::MatchAnalysis& analysis)
{
    const QStringList sides = sideNames(match);
    QList<QStringList> rows{QStringList{ReviewCommand::tr("Battle"), ReviewCommand::tr("Turns")} + sides};
    rows.last() << ReviewCommand::tr("How it ended");
    for (const BattleLine& line : lines) {
        rows.append(
            {fill("%1. %2", line.battle, match.cards[line.location].name.shown()), QString::number(line.turns)});
        for (int side = 0; side < sides.size(); ++side)
            rows.last() << pointsAfter(line, side);
        rows.last() << endingOf(match, line);
    }
    context.printTable(rows);
    context.print({});
    context.print(
        fill(ReviewCommand::tr("The decisions of %1 (seat %2)"), playerName(match, analysis.seat), analysis.seat));
    context.print(lab::describeAnalysis(match, analysis));
    for (const lab::CostlyDecision& decision : analysis.costly) {
        const lab::DecisionText text = lab::describeDecision(match, decision);
        context.print({});
        context.print(fill("%1  %2 · %3", text.cost, text.place, placeOfMove(decision.moveCount + 1)));
        for (const QString& line : {text.played, text.better, text.chances})
            context.print("  " + line);
    }
    if (!analysis.costly.empty()) {
        context.print({});
        context.print(lab::analysisNote());
    }
}

Result<Outcome> runReview(Context& context)
{
    const auto match = matchFileArgument(context);
    RETURN_IF_ERROR(match);
    const auto seat = context.number("seat", lab::seatToAnalyse(*match), 0, std::ssize(match->players) - 1);
    RETURN_IF_ERROR(seat);
    const auto threads = threadsArgument(context);
    RETURN_IF_ERROR(threads);
    const auto lines = battleLinesOf(*match);
    RETURN_IF_ERROR(lines);
    Progress progress;
    const auto analysis = lab::analyseMatch(*match, static_cast<int>(*seat), progress, {*threads});
    RETURN_IF_ERROR(analysis);

    if (const QString notice = ignoredTextNotice(*match); !notice.isEmpty())
        context.tell(notice);
    if (context.wantsJson())
        context.printJson(reviewToJson(*match, *lines, *analysis));
    else
        printReview(context, *match, *lines, *analysis);
    return Outcome::Done;
}

} // namespace

Command reviewCommand()
{
    return {.name = "review",
            .arguments = "FILE",
            .minArguments = 1,
            .maxArguments = 1,
            .summary = ReviewCommand::tr("Sum up a match file's battles, and find the decisions that cost most."),
            .details =
                ReviewCommand::tr("For up to three decisions it gives what was played, what the strong bot would "
                                  "have played knowing only what the player knew, and the difference in the "
                                  "chances of winning. No library is needed."),
            .options = {{"seat", "N",
                         ReviewCommand::tr(
                             "Whose decisions, counted from 0 as in the file. Default: a person before a bot.")},
                        threadsOption()},
            .run = runReview};
}

} // namespace everzone::cli
