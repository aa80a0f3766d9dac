#include "app/cli/context.h"
#include "app/cli/deck_argument.h"
#include "app/cli/document_options.h"
#include "app/cli/events/event_answers.h"
#include "app/cli/events/event_argument.h"
#include "app/cli/events/event_commands.h"
#include "app/cli/events/event_json.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/folding.h"
#include "core/events/round_steps.h"
#include "core/events/schedule.h"
#include "database/event_store.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct EventSetup {
    Q_DECLARE_TR_FUNCTIONS(EventSetup)
};

Result<events::Structure> structureArguments(const Context& context, const events::Structure& present)
{
    constexpr qint64 largestSeed = (qint64{1} << 53) - 1;
    const auto system =
        context.has("system") ? events::systemFromId(context.value("system").toLower()) : present.system;
    if (!system)
        return Error{"bad-option",
                     fill(EventSetup::tr("“%1” is neither swiss nor round-robin."), context.value("system")),
                     "--system"};
    if (system == events::System::RoundRobin && context.has("rounds"))
        return Error{"bad-option", EventSetup::tr("A round robin has as many rounds as its players need."), "--rounds"};
    const auto rounds = context.number("rounds", present.swissRounds, 0, events::mostRounds);
    RETURN_IF_ERROR(rounds);
    const auto cut = context.number("cut", present.cutSize, 0, events::largestCut);
    RETURN_IF_ERROR(cut);
    const auto minutes = context.number("minutes", present.roundMinutes, 1, events::mostRoundMinutes);
    RETURN_IF_ERROR(minutes);
    const auto seed = context.number("seed", present.seed, 1, largestSeed);
    RETURN_IF_ERROR(seed);
    return events::Structure{*system, static_cast<int>(*rounds), static_cast<int>(*cut), static_cast<int>(*minutes),
                             *seed};
}

/// The event with that name, and with whatever else the options say.
Result<events::Event> withOptions(Context& context, events::Event event, const QString& name)
{
    const auto others = libraryEvents(context);
    RETURN_IF_ERROR(others);
    const auto details = eventArguments(context);
    RETURN_IF_ERROR(details);
    Tournament& own = event.tournament;
    own.name = name.simplified();
    own.date = context.has("date") ? details->date : own.date;
    if (own.name.isEmpty() || own.name.size() > limits::nameLength)
        return Error{"bad-name",
                     fill(EventSetup::tr("An event needs a name of up to %1 characters."), limits::nameLength)};
    const bool isTaken = std::ranges::any_of(*others, [&](const Tournament& other) {
        return other.id != own.id && other.date == own.date && fold(other.name) == fold(own.name);
    });
    if (isTaken && (own.id == 0 || context.has("name") || context.has("date")))
        return Error{"event-exists", EventSetup::tr("The library already has an event of this name on this date."),
                     own.name};
    if (context.has("format")) {
        const auto format = formatArgument(context);
        RETURN_IF_ERROR(format);
        own.format = *format;
    }
    const auto structure = structureArguments(context, event.competition.structure);
    RETURN_IF_ERROR(structure);
    return setStructure(std::move(event), *structure);
}

Result<Outcome> runEventList(Context& context)
{
    const auto tournaments = libraryEvents(context);
    RETURN_IF_ERROR(tournaments);
    QJsonArray array;
    QList<QStringList> rows{
        {EventSetup::tr("Event"), EventSetup::tr("Date"), EventSetup::tr("Players"), EventSetup::tr("Progress"), "Id"}};
    for (const Tournament& tournament : *tournaments) {
        const auto competition = loadCompetition((*context.library())->connection(), tournament.id);
        RETURN_IF_ERROR(competition);
        array += eventSummaryToJson(tournament, *competition);
        rows.append({tournament.name, tournament.date.toString(Qt::ISODate),
                     QString::number(competition->players.size()), progressOf(*competition),
                     QString::number(tournament.id)});
    }
    if (context.wantsJson())
        context.printJson(array);
    else if (tournaments->isEmpty())
        context.tell(EventSetup::tr("The library has no events. Make one with “event new”."));
    else
        context.printTable(rows);
    return Outcome::Done;
}

Result<Outcome> runEventNew(Context& context)
{
    auto event = withOptions(context, {{.date = QDate::currentDate()}}, context.arguments().first());
    RETURN_IF_ERROR(event);
    event->competition.tournamentId = event->tournament.id = newId();
    RETURN_IF_ERROR((*context.library())->apply(changeBetween({}, *event)));
    return answerWithEvent(context, *event);
}

Result<Outcome> runEventShow(Context& context)
{
    const auto event = eventArgument(context);
    RETURN_IF_ERROR(event);
    return answerWithEvent(context, *event);
}

Result<Outcome> runEventSet(Context& context)
{
    const auto event = takeStep(context, [&](const events::Event& before) {
        return withOptions(context, before, context.has("name") ? context.value("name") : before.tournament.name);
    });
    RETURN_IF_ERROR(event);
    return answerWithNews(context, *event, event->tournament.name + " · " + structureOf(event->competition));
}

Result<Outcome> runEventDelete(Context& context)
{
    const auto event = eventArgument(context);
    RETURN_IF_ERROR(event);
    Library& library = **context.library();
    RETURN_IF_ERROR(library.backUpBeforeImport());
    RETURN_IF_ERROR(library.apply(changeBetween(*event, {})));
    if (context.wantsJson())
        context.printJson(eventSummaryToJson(event->tournament, event->competition));
    else
        context.print(fill(EventSetup::tr("Deleted “%1”. The newest of “everzone-cli backups” still has it."),
                           event->tournament.name));
    return Outcome::Done;
}

} // namespace

QList<Command> eventSetupCommands()
{
    const QList<Option> options{
        {"date", "DATE", EventSetup::tr("The event's date, as 2027-03-14. At first, today.")},
        {"format", "NAME",
         EventSetup::tr("One of the library's formats, or a format file. At first, the standard one.")},
        {"system", "swiss|round-robin", EventSetup::tr("How players are paired. At first, swiss.")},
        {"rounds", "N", EventSetup::tr("The Swiss rounds. At first 0, which is as many as suit the players.")},
        {"cut", "N", EventSetup::tr("The players of the top cut: 2, 4, 8… At first 0, which is no cut.")},
        {"minutes", "N", fill(EventSetup::tr("A round's length. At first, %1."), events::Structure().roundMinutes)},
        {"seed", "N", EventSetup::tr("The same seed, players and results give the same pairings.")}};
    const Option name{"name", "NAME", EventSetup::tr("The event's new name.")};
    return {{"event list", {}, 0, 0, EventSetup::tr("List the library's events."), {}, {}, runEventList},
            {"event new", "NAME", 1, 1, EventSetup::tr("Make an event."),
             EventSetup::tr("Then come “event register” and “event add”; “event pair” and “event result” for each "
                            "round; and “event standings”.\n\nIn those commands EVENT is the event's name, and PLAYER "
                            "is a player's name, a word of it that nobody else has, or their number."),
             options, runEventNew},
            {"event show",
             "EVENT",
             1,
             1,
             EventSetup::tr("Show an event, its players and their lists."),
             {},
             {},
             runEventShow},
            {"event set",
             "EVENT",
             1,
             1,
             EventSetup::tr("Change an event's name, date, format or rounds."),
             {},
             QList{name} + options,
             runEventSet},
            {"event delete",
             "EVENT",
             1,
             1,
             EventSetup::tr("Delete an event, after an automatic backup."),
             {},
             {},
             runEventDelete}};
}

} // namespace everzone::cli
