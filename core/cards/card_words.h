#pragma once

#include "core/cards/card.h"

#include <QStringList>

#include <optional>

namespace everzone {

/// Ids are for files and scripts, and the same in every language. Race::None has the empty id.
QString idOf(Kind kind);
QString idOf(Race race);
QString idOf(Terrain terrain);
QString idOf(Applies applies);
QStringList idsOf(Terrains terrains);

std::optional<Kind> kindFromId(QStringView id);
std::optional<Race> raceFromId(QStringView id);
std::optional<Applies> appliesFromId(QStringView id);

/// Names are for people, in the current language.
QString nameOf(Kind kind);
QString pluralNameOf(Kind kind);
QString nameOf(Race race);
QString nameOf(Terrain terrain);
QString nameOf(Terrains terrains);
QString nameOf(Applies applies);

} // namespace everzone
