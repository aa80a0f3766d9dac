#pragma once

#include "core/base/language.h"

#include <QFlags>
#include <QString>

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

/// A value that the card's kind doesn't have keeps its default here, and is null in files.
struct Card {
    QString code; ///< The card's identity. Letter case doesn't tell two codes apart.
    LocalText name;
    Kind kind = Kind::Unit;
    Race race = Race::None;
    Applies applies = Applies::Army;
    Terrains terrain;
    int resources = 0;
    int attack = 0;
    int defence = 0;
    int range = 0;
    int turns = 0;
    int owned = 0;
    QString set; ///< Empty for a card in no set.
    LocalText text;
    LocalText flavour;
    QString picture; ///< The key of its picture in the library, or empty.

    bool isUnit() const { return kind == Kind::Unit || kind == Kind::Leader; }
    bool isLocation() const { return kind == Kind::Location || kind == Kind::BaseLocation; }

    bool operator==(const Card&) const = default;
};

struct CardSet {
    QString name;
    bool hidden = false;

    bool operator==(const CardSet&) const = default;
};

/// The set of the unofficial cards that the product ships.
inline constexpr QStringView starterSetName = u"Starter";

} // namespace everzone
