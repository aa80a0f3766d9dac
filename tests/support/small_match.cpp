#include "tests/support/small_match.h"

#include "core/base/json.h"
#include "core/cards/abilities/ability_json.h"

#include <QStringList>

namespace everzone::test {

namespace {

Card unit(const QString& name, int resources, int attack, int defence, int range, Terrain terrain = Terrain::Land)
{
    return {.code = name.toUpper(),
            .name = {{}, name},
            .race = Race::Numan,
            .terrain = terrain,
            .resources = resources,
            .attack = attack,
            .defence = defence,
            .range = range};
}

} // namespace

Match smallMatch(const std::vector<SmallSeat>& seats)
{
    Match match;
    match.cards = {{.code = "FIELD",
                    .name = {"Campo", "Field"},
                    .kind = Kind::Location,
                    .terrain = Terrain::Land,
                    .resources = 8,
                    .turns = 2},
                   unit("Lancer", 4, 12, 5, 7),
                   unit("Wall", 3, 6, 9, 4),
                   unit("Scout", 2, 1, 1, 7),
                   unit("Boat", 1, 3, 3, 1, Terrain::Sea),
                   unit("Banner", 1, 2, 0, 0)};
    match.cards[Banner].kind = Kind::Support;
    match.battles = {Field, Field};
    const QStringList names{"Ada", "Bea", "Cleo", "Dora", "Eva", "Fia"};
    for (int seat = 0; seat < std::ssize(seats); ++seat)
        match.players.push_back({seat, seats[seat].deck, names[seat], seats[seat].bot});
    return match;
}

Match withAbilities(Match match, SmallCard card, QByteArray abilities)
{
    const auto json = parseJson('[' + abilities.replace('\'', '"') + ']');
    const auto read = json ? abilitiesFromJson(*json, match.cards[card].kind) : json.error();
    if (!read)
        qFatal("%s", qPrintable(read.error().text()));
    match.cards[card].abilities = *read;
    return match;
}

} // namespace everzone::test
