#pragma once

#include <QFlags>

#include <array>

namespace everzone {

enum class Kind : quint8 { Unit, Leader, Support, Location, BaseLocation };
enum class Race : quint8 { None, Numan, Slurr, Uthron };
enum class Terrain : quint8 { Land = 1, Sea = 2, Space = 4 };
enum class Applies : quint8 { Army, Each, Enemy };
Q_DECLARE_FLAGS(Terrains, Terrain)
Q_DECLARE_OPERATORS_FOR_FLAGS(Terrains)
// Ours would otherwise hide the one that Qt has for Qt::CTRL | Qt::Key_Z.
using ::operator|;

inline constexpr std::array allKinds{Kind::Leader, Kind::Unit, Kind::Support, Kind::Location, Kind::BaseLocation};
inline constexpr std::array allRaces{Race::Numan, Race::Slurr, Race::Uthron};
inline constexpr std::array allTerrains{Terrain::Land, Terrain::Sea, Terrain::Space};
inline constexpr std::array allApplies{Applies::Army, Applies::Each, Applies::Enemy};
inline constexpr Terrains everyTerrain = Terrain::Land | Terrain::Sea | Terrain::Space;

} // namespace everzone
