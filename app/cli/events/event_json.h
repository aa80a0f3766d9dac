#pragma once

#include "core/events/event.h"

#include <QJsonArray>
#include <QJsonObject>

/// docs/commands/events.md describes each of these.
namespace everzone::cli {

QJsonObject eventSummaryToJson(const Tournament& tournament, const events::Competition& competition);
/// The summary, with the players and the rounds.
QJsonObject eventToJson(const events::Event& event);
QJsonObject roundToJson(const events::Competition& competition, int round);
QJsonArray standingsToJson(const events::Competition& competition, int afterRound);

} // namespace everzone::cli
