#include "app/cli/events/event_answers.h"

#include "app/cli/context.h"
#include "app/cli/events/event_json.h"
#include "core/base/fill.h"
#include "core/decks/format_rules.h"
#include "core/events/list_steps.h"
#include "core/events/roster.h"
#include "core/events/schedule.h"
#include "core/events/standings.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct EventAnswers {
    Q_DECLARE_TR_FUNCTIONS(EventAnswers)
};

void printPlayers(Context& context, const events::Event& event)
{
    QList<QStringList> rows{{"#", EventAnswers::tr("Player"), EventAnswers::tr("Race"), EventAnswers::tr("Fingerprint"),
                             EventAnswers::tr("Verdict"), EventAnswers::tr("Notes")}};
    QStringList details;
    const auto addDetails = [&](const QString& title, const QStringList& lines) {
        if (!lines.isEmpty())
            details += '\n' + title + "\n  " + lines.join("\n  ");
    };
    for (const events::Player& player : event.competition.players) {
        QStringList row{QString::number(player.id), player.shownName(), {}, {}, EventAnswers::tr("No list")};
        QStringList notes;
        if (player.hasDropped)
            notes += EventAnswers::tr("Dropped");
        if (player.listIds.size() > 1)
            notes += fill(EventAnswers::tr("The last of %1 lists counts"), player.listIds.size());
        if (const Registration* list = event.listOf(player)) {
            const RosterEntry entry = rosterOf({*list}, event.tournament.format).first();
            row = row.mid(0, 2) << entry.raceName() << entry.fingerprint << nameOf(entry.verdict);
            QStringList lines = entry.reasons();
            for (const events::Mend& mend : mendsOf(event.competition, list->id))
                lines += fill(EventAnswers::tr("Corrected: %1"), summaryOf(mend));
            addDetails(player.shownName(), lines);
        }
        rows.append(row << notes.join(" · "));
    }
    for (const Registration& list : event.lists) {
        if (!list.isReadable())
            addDetails(list.source.isEmpty() ? list.player : list.source, {list.failure.shown()});
    }
    if (rows.size() > 1) {
        context.print({});
        context.printTable(rows);
    }
    for (const QString& lines : std::as_const(details))
        context.print(lines);
}

} // namespace

Outcome answerWithEvent(Context& context, const events::Event& event)
{
    if (context.wantsJson()) {
        context.printJson(eventToJson(event));
        return Outcome::Done;
    }
    const Tournament& tournament = event.tournament;
    context.print(
        QStringList{tournament.name, tournament.date.toString(Qt::ISODate), nameOf(tournament.format)}.join(" · "));
    context.print(structureOf(event.competition));
    context.print(progressOf(event.competition));
    printPlayers(context, event);
    return Outcome::Done;
}

Outcome answerWithNews(Context& context, const events::Event& event, const QString& news)
{
    if (context.wantsJson())
        context.printJson(eventToJson(event));
    else
        context.print(news + '\n' + progressOf(event.competition));
    return Outcome::Done;
}

Outcome answerWithRound(Context& context, const events::Competition& competition, int round)
{
    if (context.wantsJson()) {
        context.printJson(roundToJson(competition, round));
        return Outcome::Done;
    }
    const events::Round& played = competition.rounds[round - 1];
    QHash<events::PlayerId, QString> figures;
    for (const events::Standing& standing : standingsAfter(competition, round - 1))
        figures[standing.player] =
            QString::number(played.isCut ? competition.player(standing.player)->cutSeed : standing.points);
    const QString figure = played.isCut ? EventAnswers::tr("Seed", "of the top cut") : EventAnswers::tr("Points");
    QList<QStringList> rows{{EventAnswers::tr("Table"), EventAnswers::tr("Player"), figure,
                             EventAnswers::tr("Opponent"), figure, EventAnswers::tr("Result")}};
    for (const events::Pairing& pairing : played.pairings) {
        rows.append({pairing.isBye() ? QString() : QString::number(pairing.table), competition.nameOf(pairing.first),
                     figures.value(pairing.first), competition.nameOf(pairing.second), figures.value(pairing.second),
                     resultOf(competition, pairing),
                     isRematch(competition, round, pairing) ? EventAnswers::tr("Rematch") : QString()});
    }
    context.print((round == competition.roundCount() && played.pendingCount() > 0 ? progressOf(competition)
                                                                                  : roundName(competition, round)) +
                  '\n');
    context.printTable(rows);
    return Outcome::Done;
}

Outcome answerWithStandings(Context& context, const events::Competition& competition, int afterRound)
{
    if (context.wantsJson()) {
        context.printJson(standingsToJson(competition, afterRound));
        return Outcome::Done;
    }
    const bool isLatest = afterRound == competition.roundCount();
    QList<QStringList> rows{{{},
                             EventAnswers::tr("Player"),
                             EventAnswers::tr("Points"),
                             EventAnswers::tr("W–L–D"),
                             EventAnswers::tr("Opponents"),
                             EventAnswers::tr("Their opponents")}};
    for (const events::Standing& standing : standingsAfter(competition, afterRound)) {
        rows.append({QString::number(standing.rank), competition.nameOf(standing.player),
                     QString::number(standing.points), standing.record(), events::rateText(standing.opponentsRate),
                     events::rateText(standing.opponentsOpponentsRate),
                     isLatest ? remarkOn(competition, standing) : QString()});
    }
    context.print((isLatest ? progressOf(competition) : roundName(competition, afterRound)) + '\n');
    context.printTable(rows);
    return Outcome::Done;
}

} // namespace everzone::cli
