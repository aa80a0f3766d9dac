#pragma once

#include "core/match/match.h"

#include <QByteArray>
#include <QJsonObject>

namespace everzone {

/// A file has the lowest version that can hold its match: 2 is for abilities and moves by hand.
inline constexpr int matchFileVersion = 1;
inline constexpr int latestMatchFileVersion = 2;

/// A match whose every move is legal. An error's place is the field or the move at fault.
Result<Match> readMatchFile(const QByteArray& bytes);

/// Fails only for a match that replay() refuses.
Result<QByteArray> matchFileBytes(const Match& match);

/// The whole position, hidden cards too, as `replay --json` prints it.
QJsonObject positionToJson(const engine::State& state);

} // namespace everzone
