#include "core/cards/card_words.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct CardWords {
    Q_DECLARE_TR_FUNCTIONS(CardWords)
};

template <typename Value, std::size_t count>
std::optional<Value> fromId(const std::array<Value, count>& values, QStringView id)
{
    for (const Value value : values) {
        if (idOf(value) == id)
            return value;
    }
    return std::nullopt;
}

} // namespace

QString idOf(Kind kind)
{
    static const std::array<QString, 5> ids{"unit", "leader", "support", "location", "base-location"};
    return ids[static_cast<int>(kind)];
}

QString idOf(Race race)
{
    static const std::array<QString, 4> ids{"", "numan", "slurr", "uthron"};
    return ids[static_cast<int>(race)];
}

QString idOf(Terrain terrain)
{
    static const std::array<QString, 3> ids{"land", "sea", "space"};
    return ids[static_cast<int>(terrain) / 2];
}

QString idOf(Applies applies)
{
    static const std::array<QString, 3> ids{"army", "each", "enemy"};
    return ids[static_cast<int>(applies)];
}

QStringList idsOf(Terrains terrains)
{
    QStringList ids;
    for (const Terrain terrain : allTerrains) {
        if (terrains.testFlag(terrain))
            ids << idOf(terrain);
    }
    return ids;
}

std::optional<Kind> kindFromId(QStringView id)
{
    return fromId(allKinds, id);
}

std::optional<Race> raceFromId(QStringView id)
{
    return id.isEmpty() ? Race::None : fromId(allRaces, id);
}

std::optional<Applies> appliesFromId(QStringView id)
{
    return fromId(allApplies, id);
}

QString nameOf(Kind kind)
{
    switch (kind) {
    case Kind::Unit:
        return CardWords::tr("Unit");
    case Kind::Leader:
        return CardWords::tr("Leader");
    case Kind::Support:
        return CardWords::tr("Support");
    case Kind::Location:
        return CardWords::tr("Location");
    case Kind::BaseLocation:
        return CardWords::tr("Base location");
    }
    return {};
}

QString pluralNameOf(Kind kind)
{
    switch (kind) {
    case Kind::Unit:
        return CardWords::tr("Units");
    case Kind::Leader:
        return CardWords::tr("Leaders");
    case Kind::Support:
        return CardWords::tr("Supports");
    case Kind::Location:
        return CardWords::tr("Locations");
    case Kind::BaseLocation:
        return CardWords::tr("Base locations");
    }
    return {};
}

QString nameOf(Race race)
{
    static const std::array<QString, 4> names{"", "Numan", "Slurr", "Uthron"};
    return race == Race::None ? CardWords::tr("Neutral") : names[static_cast<int>(race)];
}

QString nameOf(Terrain terrain)
{
    switch (terrain) {
    case Terrain::Land:
        return CardWords::tr("Land");
    case Terrain::Sea:
        return CardWords::tr("Sea");
    case Terrain::Space:
        return CardWords::tr("Space");
    }
    return {};
}

QString nameOf(Terrains terrains)
{
    QStringList names;
    for (const Terrain terrain : allTerrains) {
        if (terrains.testFlag(terrain))
            names << nameOf(terrain);
    }
    return names.join(", ");
}

QString nameOf(Applies applies)
{
    switch (applies) {
    case Applies::Army:
        return CardWords::tr("Own army");
    case Applies::Each:
        return CardWords::tr("Each own unit");
    case Applies::Enemy:
        return CardWords::tr("Enemy armies");
    }
    return {};
}

} // namespace everzone
