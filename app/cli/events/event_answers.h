#pragma once

#include "app/cli/command.h"
#include "core/events/event.h"

/// What the event commands print, as text or with --json.
namespace everzone::cli {

/// The event, its players and their lists.
Outcome answerWithEvent(Context& context, const events::Event& event);

/// The sentence, and where the event stands; with --json, the event.
Outcome answerWithNews(Context& context, const events::Event& event, const QString& news);

Outcome answerWithRound(Context& context, const events::Competition& competition, int round);

Outcome answerWithStandings(Context& context, const events::Competition& competition, int afterRound);

} // namespace everzone::cli
