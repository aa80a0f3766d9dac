#pragma once

#include <QString>

namespace everzone {

inline const QString matchEnding = QStringLiteral("ezmatch");

/// By its ending; a .json file, which may as well be a card list, by having battles and players.
bool isMatchFile(const QString& path);

} // namespace everzone
