#include "core/cards/abilities/ability_ids.h"

namespace everzone {

using namespace engine;

const QStringList& idsOfAll(When)
{
    static const QStringList ids{"always",     "battle-start", "enters",       "each-turn",  "hits",
                                 "withstands", "falls",        "other-enters", "other-falls"};
    return ids;
}

const QStringList& idsOfAll(Effect)
{
    static const QStringList ids{"modify", "shield",  "resources", "cost",   "any-terrain", "points", "draw",
                                 "move",   "protect", "endure",    "forbid", "silence",     "look"};
    return ids;
}

const QStringList& idsOfAll(Who)
{
    static const QStringList ids{"own", "enemy"};
    return ids;
}

const QStringList& idsOfAll(Which)
{
    static const QStringList ids{"", "self", "other"};
    return ids;
}

const QStringList& idsOfAll(KindWanted)
{
    static const QStringList ids{"", "unit", "leader", "support"};
    return ids;
}

const QStringList& idsOfAll(Until)
{
    static const QStringList ids{"turn", "battle"};
    return ids;
}

const QStringList& idsOfAll(Stat)
{
    static const QStringList ids{"resources", "attack", "defence", "range"};
    return ids;
}

const QStringList& idsOfAll(Zone)
{
    static const QStringList ids{"active", "inactive", "supports", "fallen", "hand", "faceDown", "deck", "retreat"};
    return ids;
}

QString idOfPick(Pick pick, Stat by)
{
    if (pick == Pick::Choice)
        return "choice";
    return (pick == Pick::Highest ? "highest-" : "lowest-") + idOfTerm(by);
}

QList<Zone> zonesIn(ZoneBits zones)
{
    QList<Zone> list;
    for (const Zone zone : allZones) {
        if ((zones & bitOf(zone)) != 0)
            list << zone;
    }
    return list;
}

} // namespace everzone
