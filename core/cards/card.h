#pragma once

#include "core/base/language.h"
#include "core/cards/ability.h"
#include "core/cards/card_traits.h"

#include <QMap>
#include <QStringList>

namespace everzone {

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
    QString picture;   ///< The key of its picture in the library, or empty.
    QStringList types; ///< Words such as Drone; case and accents don't tell two apart.
    QList<Ability> abilities;
    QString rarity;
    QString artist;
    QString notes;
    QMap<QString, QString> extra;   ///< The user's own fields, by name. None is empty.
    QMap<QString, QString> printed; ///< By a number's field id, the X or * that the card shows in its place.
    bool wholePicture = false;      ///< The picture is the whole card, and not the art for our face.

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
