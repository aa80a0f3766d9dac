#pragma once

#include "core/base/json_node.h"
#include "core/match/match.h"

#include <QJsonObject>

/// One move of a match file, against the state in which it is made.
namespace everzone {

QJsonObject moveToJson(const engine::State& state, const engine::Move& move);

/// It checks the move's form, and leaves it to the engine whether it is legal.
Result<engine::Move> moveFromJson(const JsonNode& node, const Match& match, const engine::State& state);

/// Cards as files name them: by their rising indexes in the deck list.
QJsonArray risingIndexes(const engine::Pile& pile);
QJsonArray risingIndexes(const engine::Player& player, engine::SlotSet cards);

} // namespace everzone
