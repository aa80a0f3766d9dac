#pragma once

#include <QString>

/// The keys under which a library remembers who fills in its registration sheets.
namespace everzone::settings {

inline const QString playerName = QStringLiteral("player/name");
inline const QString playerId = QStringLiteral("player/id");

} // namespace everzone::settings
