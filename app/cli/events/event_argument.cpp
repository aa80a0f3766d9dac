#include "app/cli/events/event_argument.h"

#include "app/cli/context.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/folding.h"
#include "core/events/round_steps.h"
#include "database/event_store.h"

#include <QCoreApplication>

namespace everzone::cli {
namespace {

struct EventArgument {
    Q_DECLARE_TR_FUNCTIONS(EventArgument)
};

QString nameAndDate(const Tournament& tournament)
{
    return tournament.name + ' ' + tournament.date.toString(Qt::ISODate);
}

} // namespace

Result<QList<Tournament>> libraryEvents(Context& context)
{
    const auto library = context.library();
    RETURN_IF_ERROR(library);
    return loadTournaments((*library)->connection());
}

Result<events::Event> eventNamed(Context& context, const QString& typed)
{
    auto fitting = libraryEvents(context);
    RETURN_IF_ERROR(fitting);
    fitting->removeIf([&](const Tournament& each) {
        return !QStringList{fold(each.name), fold(nameAndDate(each)), QString::number(each.id)}.contains(fold(typed));
    });
    if (fitting->isEmpty())
        return Error{"no-such-event",
                     EventArgument::tr("The library has no such event. “event list” shows its events."),
                     typed.left(limits::nameLength)};
    if (fitting->size() > 1)
        return Error{"ambiguous-event",
                     fill(EventArgument::tr("Several events have this name. Add the date, as in “%1”, or give the id "
                                            "that “event list” shows."),
                          nameAndDate(fitting->first())),
                     typed};
    return loadEvent((*context.library())->connection(), fitting->first());
}

Result<events::Event> eventArgument(Context& context)
{
    return eventNamed(context, context.arguments().first());
}

Result<int> roundArgument(const Context& context, const events::Competition& competition)
{
    RETURN_IF_ERROR(events::checkRound(competition, competition.roundCount()));
    const auto round = context.number("round", competition.roundCount(), 1, competition.roundCount());
    RETURN_IF_ERROR(round);
    return static_cast<int>(*round);
}

Result<events::Event> takeStep(Context& context, const EventStep& step)
{
    const auto before = eventArgument(context);
    RETURN_IF_ERROR(before);
    auto after = step(*before);
    RETURN_IF_ERROR(after);
    RETURN_IF_ERROR((*context.library())->apply(changeBetween(*before, *after)));
    return after;
}

} // namespace everzone::cli
