#pragma once

#include "app/cli/command.h"
#include "core/events/event.h"

namespace everzone::cli {

Result<QList<Tournament>> libraryEvents(Context& context);

/// The library's event of that name or id. Namesakes are told apart by the date after the name.
Result<events::Event> eventNamed(Context& context, const QString& typed);

/// The event that the first argument names.
Result<events::Event> eventArgument(Context& context);

/// The round that `--round` names, else the last one paired.
Result<int> roundArgument(const Context& context, const events::Competition& competition);

using EventStep = std::function<Result<events::Event>(const events::Event&)>;

/// Takes the step from the first argument's event and stores it. Gives the event as it is afterwards.
Result<events::Event> takeStep(Context& context, const EventStep& step);

} // namespace everzone::cli
