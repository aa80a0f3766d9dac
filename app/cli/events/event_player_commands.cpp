#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "app/cli/events/event_answers.h"
#include "app/cli/events/event_argument.h"
#include "app/cli/events/event_commands.h"
#include "app/scan/decks/deck_reader.h"
#include "core/base/fill.h"
#include "core/events/list_steps.h"
#include "core/events/player_steps.h"
#include "core/events/roster.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace everzone::cli {
namespace {

struct EventPlayers {
    Q_DECLARE_TR_FUNCTIONS(EventPlayers)
};

using PlayerStep = std::function<Result<events::Event>(const events::Event&, events::PlayerId)>;

/// Takes the step for the player whom the second argument names. `news` has %1 for their name as it was.
Result<Outcome> takePlayerStep(Context& context, const PlayerStep& step, const QString& news)
{
    QString name;
    const auto event = takeStep(context, [&](const events::Event& before) -> Result<events::Event> {
        const auto id = findPlayer(before.competition, context.arguments()[1]);
        RETURN_IF_ERROR(id);
        name = before.competition.nameOf(*id);
        return step(before, *id);
    });
    RETURN_IF_ERROR(event);
    return answerWithNews(context, *event, fill(news, name));
}

/// The lists that the arguments stand for. Those that can't be read are among the refusals.
Result<scan::ListsRead> listsArguments(Context& context)
{
    const auto catalogue = context.catalogue();
    RETURN_IF_ERROR(catalogue);
    QStringList paths;
    QList<Registration> others;
    for (const QString& argument : context.arguments().mid(1)) {
        if (QFileInfo::exists(argument)) {
            paths += argument;
            continue;
        }
        const auto deck = deckArgument(context, argument);
        RETURN_IF_ERROR(deck);
        if (!context.has("player"))
            return Error{"no-name", EventPlayers::tr("Say with --player whose list this is."), deck->name};
        others += frozen({}, *deck, *catalogue);
    }
    Progress progress;
    auto read = scan::readLists(paths, *catalogue, progress);
    RETURN_IF_ERROR(read);
    read->lists += others;
    for (const Registration& list : std::as_const(read->lists)) {
        if (!list.isReadable())
            read->refusals.append({"unreadable", list.failure.shown(), list.source});
    }
    read->lists.removeIf([](const Registration& list) { return !list.isReadable(); });
    if (context.has("player") && read->lists.size() > 1)
        return Error{"bad-option", EventPlayers::tr("This option goes with one list, and there are several."),
                     "--player"};
    if (context.has("player") && read->lists.size() == 1)
        read->lists.first().player = playerNameFrom(context.value("player"));
    return read;
}

/// Tells what is wrong with each list that isn't legal.
Outcome tellProblems(Context& context, const QList<Registration>& lists, const Format& format)
{
    Outcome outcome = Outcome::Done;
    for (const RosterEntry& entry : rosterOf(lists, format)) {
        if (entry.verdict != Verdict::Legal) {
            context.tell(entry.shownPlayer() + " · " + nameOf(entry.verdict) + "\n  " + entry.reasons().join("\n  "));
            outcome = Outcome::Illegal;
        }
    }
    return outcome;
}

Result<Outcome> runEventRegister(Context& context)
{
    RETURN_IF_ERROR(eventArgument(context));
    auto read = listsArguments(context);
    RETURN_IF_ERROR(read);
    for (const Error& refusal : std::as_const(read->refusals))
        context.tell(refusal.text());
    if (read->lists.isEmpty())
        return Error{"no-lists", EventPlayers::tr("There is no list here to register.")};
    int known = 0;
    const auto event = takeStep(context, [&](const events::Event& before) {
        known = removeAlreadyRegistered(read->lists, before);
        return registerLists(before, read->lists, newId);
    });
    RETURN_IF_ERROR(event);

    const Outcome verdict = tellProblems(context, read->lists, event->tournament.format);
    QStringList news{EventPlayers::tr("Registered %n list(s).", nullptr, static_cast<int>(read->lists.size()))};
    if (known > 0)
        news += EventPlayers::tr("%n file(s) had been registered before.", nullptr, known);
    answerWithNews(context, *event, news.join(' '));
    return read->refusals.isEmpty() ? verdict : Outcome::Illegal;
}

Result<Outcome> runEventAdd(Context& context)
{
    const QStringList names = context.arguments().mid(1);
    const auto event = takeStep(context, [&](const events::Event& before) {
        Result<events::Event> next = before;
        for (qsizetype at = 0; next && at < names.size(); ++at)
            next = addPlayer(*next, names[at]);
        return next;
    });
    RETURN_IF_ERROR(event);
    QStringList added;
    const QList<events::Player>& players = event->competition.players;
    for (const events::Player& player : players.last(names.size()))
        added += fill("%1 (#%2)", player.name, player.id);
    return answerWithNews(context, *event, fill(EventPlayers::tr("Added to the event: %1."), added.join(", ")));
}

Result<Outcome> runEventMend(Context& context)
{
    const auto deck = deckArgument(context, context.arguments()[2]);
    RETURN_IF_ERROR(deck);
    const auto event = takeStep(context, [&](const events::Event& before) -> Result<events::Event> {
        const auto id = findPlayer(before.competition, context.arguments()[1]);
        RETURN_IF_ERROR(id);
        const Registration* list = before.listOf(*before.competition.player(*id));
        if (!list)
            return Error{"no-list", fill(EventPlayers::tr("%1 has no list. “event register” takes one."),
                                         before.competition.nameOf(*id))};
        return mendList(before, list->id, deck->lines, *context.catalogue(), QDateTime::currentDateTime(),
                        context.value("note"));
    });
    RETURN_IF_ERROR(event);
    const events::Mend& mend = event->competition.mends.last();
    const Registration& list = *event->list(mend.listId);
    answerWithNews(context, *event,
                   fill(EventPlayers::tr("Corrected the list of %1: %2."), list.player, changesOf(mend)));
    return tellProblems(context, {list}, event->tournament.format);
}

Result<Outcome> runEventRename(Context& context)
{
    const auto rename = [&](const events::Event& event, events::PlayerId id) {
        return renamePlayer(event, id, context.arguments()[2]);
    };
    return takePlayerStep(context, rename, EventPlayers::tr("Changed the name of %1."));
}

Result<Outcome> runEventDrop(Context& context)
{
    return takePlayerStep(context, events::dropPlayer, EventPlayers::tr("%1 has dropped, and will be paired no more."));
}

Result<Outcome> runEventReadmit(Context& context)
{
    return takePlayerStep(context, events::readmitPlayer, EventPlayers::tr("%1 is back in the event."));
}

Result<Outcome> runEventRemove(Context& context)
{
    if (!context.has("list"))
        return takePlayerStep(context, events::removePlayer, EventPlayers::tr("Removed %1 from the event."));
    const auto removeLast = [](const events::Event& event, events::PlayerId id) -> Result<events::Event> {
        if (const Registration* list = event.listOf(*event.competition.player(id)))
            return removeLists(event, {list->id});
        return Error{"no-list", fill(EventPlayers::tr("%1 has no list."), event.competition.nameOf(id))};
    };
    return takePlayerStep(context, removeLast, EventPlayers::tr("Removed the last list of %1."));
}

} // namespace

QList<Command> eventPlayerCommands()
{
    return {
        {"event register",
         "EVENT LIST...",
         2,
         Command::anyNumber,
         EventPlayers::tr("Register lists, and add their players."),
         EventPlayers::tr("LIST is a folder, a file, a picture with a deck's QR code, or a DECK. Its player is found "
                          "as in “event check”. A file that was registered before is skipped, and a player's last "
                          "list counts.\n\nThe exit status is 1 if a list is illegal, which is registered all the "
                          "same, or if a file can't be read, which is left out."),
         {{"player", "NAME", EventPlayers::tr("The whole name of the list's player.")}},
         runEventRegister},
        {"event add",
         "EVENT NAME...",
         2,
         Command::anyNumber,
         EventPlayers::tr("Add players who have no list."),
         EventPlayers::tr("Put each name in quotes. A late player joins the next round with no points; “event seat” "
                          "puts them in the one under way."),
         {},
         runEventAdd},
        {"event mend",
         "EVENT PLAYER DECK",
         3,
         3,
         EventPlayers::tr("Correct a player's list, and record the changes."),
         {},
         {{"note", "TEXT", EventPlayers::tr("Why, or who allowed it.")}},
         runEventMend},
        {"event rename",
         "EVENT PLAYER NAME",
         3,
         3,
         EventPlayers::tr("Change a player's name."),
         {},
         {},
         runEventRename},
        {"event drop",
         "EVENT PLAYER",
         2,
         2,
         EventPlayers::tr("Leave a player out of the rounds to come."),
         EventPlayers::tr("They stay in the standings. A match of theirs that is under way still needs its result."),
         {},
         runEventDrop},
        {"event readmit",
         "EVENT PLAYER",
         2,
         2,
         EventPlayers::tr("Bring back a player who dropped."),
         {},
         {},
         runEventReadmit},
        {"event remove",
         "EVENT PLAYER",
         2,
         2,
         EventPlayers::tr("Remove a player who has never been paired."),
         {},
         {{"list", {}, EventPlayers::tr("Remove only their last list, also after they have been paired.")}},
         runEventRemove}};
}

} // namespace everzone::cli
