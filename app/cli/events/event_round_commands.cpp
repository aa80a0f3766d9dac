#include "app/cli/context.h"
#include "app/cli/events/event_answers.h"
#include "app/cli/events/event_argument.h"
#include "app/cli/events/event_commands.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/events/player_steps.h"
#include "core/events/round_steps.h"
#include "core/events/schedule.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace everzone::cli {
namespace {

struct EventRounds {
    Q_DECLARE_TR_FUNCTIONS(EventRounds)
};

Result<Outcome> takeRoundStep(Context& context, const EventStep& step)
{
    const auto event = takeStep(context, step);
    RETURN_IF_ERROR(event);
    return answerWithRound(context, event->competition, event->competition.roundCount());
}

/// A score's id, 1, 2 or x as on a pools coupon, or the name of the winner.
Result<events::Score> scoreArgument(events::Competition competition, const events::Pairing& pairing,
                                    const QString& typed)
{
    static const QMap<QString, QString> shortForms{
        {"1", "first"}, {"2", "second"}, {"x", "draw"}, {"clear", "pending"}};
    if (const auto score = events::scoreFromId(shortForms.value(typed.toLower(), typed.toLower())))
        return *score;
    competition.players.removeIf([&](const events::Player& player) { return !pairing.seats(player.id); });
    // A bare number is more likely a slip than a player's.
    if (const auto winner = findPlayer(competition, typed); winner && typed.toInt() == 0)
        return *winner == pairing.first ? events::Score::FirstWins : events::Score::SecondWins;
    return Error{"bad-result",
                 fill(EventRounds::tr("“%1” is not a result. Write 1 if %2 won, 2 if %3 won, or x for a draw."),
                      typed.left(limits::nameLength), competition.nameOf(pairing.first),
                      competition.nameOf(pairing.second)),
                 fill(EventRounds::tr("Table %1"), pairing.table)};
}

/// `words` are tables and results in turn.
Result<events::Event> withResults(events::Event event, int round, const QStringList& words)
{
    if (words.size() % 2 != 0)
        return Error{"bad-arguments",
                     EventRounds::tr("Give each table and then its result. Put a name that has spaces in quotes.")};
    QList<int> tables;
    for (qsizetype at = 0; at < words.size(); at += 2) {
        const int table = words[at].toInt();
        if (table <= 0)
            return Error{"no-such-table", fill(EventRounds::tr("“%1” is not the number of a table."),
                                               words[at].left(limits::nameLength))};
        if (tables.contains(table))
            return Error{"bad-arguments", fill(EventRounds::tr("Table %1 is given twice."), table)};
        tables += table;
        const events::Pairing* pairing = event.competition.rounds.at(round - 1).atTable(table);
        // setScore() says what is wrong with a table that has no match.
        const auto score = pairing && !pairing->isBye() ? scoreArgument(event.competition, *pairing, words[at + 1])
                                                        : events::Score::Pending;
        RETURN_IF_ERROR(score);
        const auto next = setScore(event, round, table, *score);
        RETURN_IF_ERROR(next);
        event = *next;
    }
    return event;
}

Result<Outcome> runEventResult(Context& context)
{
    int round = 0;
    events::Round earlier;
    const auto event = takeStep(context, [&](const events::Event& before) -> Result<events::Event> {
        const auto chosen = roundArgument(context, before.competition);
        RETURN_IF_ERROR(chosen);
        round = *chosen;
        earlier = before.competition.rounds[round - 1];
        return withResults(before, round, context.arguments().mid(1));
    });
    RETURN_IF_ERROR(event);
    const events::Competition& competition = event->competition;
    const events::Round& played = competition.rounds[round - 1];
    if (const QString note = correctionNote(competition, round); !note.isEmpty() && played != earlier)
        context.tell(note);
    if (context.wantsJson())
        return answerWithRound(context, competition, round);

    QStringList news;
    for (qsizetype at = 1; at < context.arguments().size(); at += 2) {
        const events::Pairing& now = *played.atTable(context.arguments()[at].toInt());
        const events::Pairing& was = *earlier.atTable(now.table);
        QStringList parts{fill(EventRounds::tr("Table %1"), now.table),
                          competition.nameOf(now.first) + " – " + competition.nameOf(now.second),
                          now.score == events::Score::Pending ? EventRounds::tr("No result")
                                                              : resultOf(competition, now)};
        if (was.score != events::Score::Pending && was != now)
            parts += fill(EventRounds::tr("replaces “%1”"), resultOf(competition, was));
        news += parts.join(" · ");
    }
    return answerWithNews(context, *event, news.join('\n'));
}

Result<Outcome> runEventPair(Context& context)
{
    return takeRoundStep(context, events::pairNextRound);
}

Result<Outcome> runEventPairings(Context& context)
{
    const auto event = eventArgument(context);
    RETURN_IF_ERROR(event);
    const auto round = roundArgument(context, event->competition);
    RETURN_IF_ERROR(round);
    return answerWithRound(context, event->competition, *round);
}

Result<Outcome> runEventSwap(Context& context)
{
    return takeRoundStep(context, [&](const events::Event& before) -> Result<events::Event> {
        const auto one = findPlayer(before.competition, context.arguments()[1]);
        RETURN_IF_ERROR(one);
        const auto other = findPlayer(before.competition, context.arguments()[2]);
        RETURN_IF_ERROR(other);
        return swapPlayers(before, *one, *other);
    });
}

Result<Outcome> runEventSeat(Context& context)
{
    return takeRoundStep(context, [&](const events::Event& before) -> Result<events::Event> {
        const auto id = findPlayer(before.competition, context.arguments()[1]);
        RETURN_IF_ERROR(id);
        return seatLatePlayer(before, *id);
    });
}

Result<Outcome> runEventUnpair(Context& context)
{
    const auto event = takeStep(context, [&](const events::Event& before) -> Result<events::Event> {
        // The command line has no undo, so results aren't thrown away unasked.
        const QList<events::Round>& rounds = before.competition.rounds;
        const auto isPlayed = [](const events::Pairing& each) {
            return !each.isBye() && each.score != events::Score::Pending;
        };
        if (!context.has("with-results") && std::ranges::any_of(rounds.value(rounds.size() - 1).pairings, isPlayed))
            return Error{"round-played",
                         EventRounds::tr("This round has results. To take them back too, add --with-results.")};
        return unpairLastRound(before);
    });
    RETURN_IF_ERROR(event);
    return answerWithNews(context, *event, EventRounds::tr("The last round was taken back."));
}

Result<Outcome> runEventClock(Context& context)
{
    const QDateTime now = QDateTime::currentDateTime();
    const QString action = context.arguments().value(1).toLower();
    const EventStep step = [&](const events::Event& before) -> Result<events::Event> {
        if (action == "start")
            return startClock(before, now);
        if (action == "pause")
            return pauseClock(before, now);
        if (action == "reset")
            return resetClock(before);
        return Error{"bad-arguments",
                     fill(EventRounds::tr("“%1” is not start, pause or reset."), action.left(limits::nameLength))};
    };
    const auto event = action.isEmpty() ? eventArgument(context) : takeStep(context, step);
    RETURN_IF_ERROR(event);
    const events::Competition& competition = event->competition;
    RETURN_IF_ERROR(checkRound(competition, competition.roundCount()));
    const bool isRunning = competition.rounds.last().clock.isRunning();
    const int left = secondsLeft(competition, now);
    if (context.wantsJson())
        context.printJson(
            QJsonObject{{"round", competition.roundCount()}, {"running", isRunning}, {"secondsLeft", left}});
    else
        context.print(
            QStringList{roundName(competition, competition.roundCount()), events::clockText(left),
                        isRunning ? EventRounds::tr("the clock is running") : EventRounds::tr("the clock is stopped")}
                .join(" · "));
    return Outcome::Done;
}

} // namespace

QList<Command> eventRoundCommands()
{
    const Option round{"round", "N", EventRounds::tr("An earlier round. Default: the last one paired.")};
    return {
        {"event pair", "EVENT", 1, 1, EventRounds::tr("Pair the next round."), {}, {}, runEventPair},
        {"event pairings",
         "EVENT",
         1,
         1,
         EventRounds::tr("Show a round's pairings and results."),
         {},
         {round},
         runEventPairings},
        {"event result",
         "EVENT TABLE RESULT...",
         3,
         Command::anyNumber,
         EventRounds::tr("Enter or correct results."),
         EventRounds::tr("RESULT is 1 or 2 for a win of the table's first or second player, the winner's name, x for "
                         "a draw, both-lose, or clear. More tables may follow: “1 x 2 Rossi 3 1”.\n\nCorrecting an "
                         "earlier round changes points and tie-breaks, but no pairing."),
         {round},
         runEventResult},
        {"event swap",
         "EVENT PLAYER PLAYER",
         3,
         3,
         EventRounds::tr("Make two players change seats in the last round."),
         {},
         {},
         runEventSwap},
        {"event seat",
         "EVENT PLAYER",
         2,
         2,
         EventRounds::tr("Put a late player into the round under way."),
         EventRounds::tr("They meet the player who has the bye, or else get a bye."),
         {},
         runEventSeat},
        {"event unpair",
         "EVENT",
         1,
         1,
         EventRounds::tr("Take back the last round."),
         {},
         {{"with-results", {}, EventRounds::tr("Also if it has results, which are lost.")}},
         runEventUnpair},
        {"event clock",
         "EVENT [start|pause|reset]",
         1,
         2,
         EventRounds::tr("Show or work the round's clock."),
         {},
         {},
         runEventClock}};
}

} // namespace everzone::cli
