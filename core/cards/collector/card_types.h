#pragma once

#include "core/base/result.h"

#include <QStringList>

namespace everzone {

inline constexpr int mostTypes = 16;
inline constexpr int longestType = 60;

/// "Drone, Fanteria", "Drone / Fanteria" and the like, each type once. A space doesn't part two types.
Result<QStringList> typesFrom(const QString& text);

/// For many cards at once: "+Drone" adds to a card's types and "-Drone" takes from them. Any other text stays as it is.
QString withTypesChanged(const QStringList& types, const QString& typed);

} // namespace everzone
