#include "tests/core/lab/lab_cards.h"

#include "core/exchange/deck_file.h"
#include "tests/support/test.h"

#include <QDir>

namespace everzone::test {
namespace {

Card unit(const QString& code, Kind kind, std::array<int, 4> values, Terrains terrain = everyTerrain)
{
    return {.code = code,
            .name = {code, code},
            .kind = kind,
            .race = Race::Numan,
            .terrain = terrain,
            .resources = values[0],
            .attack = values[1],
            .defence = values[2],
            .range = values[3]};
}

Card location(const QString& code, Kind kind, Terrain terrain)
{
    return {.code = code, .name = {code, code}, .kind = kind, .terrain = terrain, .resources = 6, .turns = 2};
}

} // namespace

const QList<Deck>& starterDecks()
{
    static const QList<Deck> decks = [] {
        QList<Deck> read;
        for (const QFileInfo& file : QDir(sourcePath("resources/starter/decks")).entryInfoList(QDir::Files, QDir::Name))
            read << *readDeck(contentsOf(file.filePath()), starterCards());
        return read;
    }();
    return decks;
}

std::vector<Card> plainCards()
{
    return {unit("CHIEF", Kind::Leader, {2, 1, 1, 0}),
            unit("HERO", Kind::Leader, {2, 6, 3, 2}),
            unit("GRUNT", Kind::Unit, {2, 3, 1, 1}),
            unit("TWIN", Kind::Unit, {2, 3, 1, 1}),
            unit("DIVER", Kind::Unit, {2, 3, 1, 1}, Terrain::Sea),
            unit("ACE", Kind::Unit, {2, 5, 2, 1}),
            unit("DUD", Kind::Unit, {99, 0, 0, 0}),
            location("LAND", Kind::BaseLocation, Terrain::Land),
            location("SEA", Kind::BaseLocation, Terrain::Sea),
            location("SPACE", Kind::BaseLocation, Terrain::Space),
            location("FIELD", Kind::Location, Terrain::Land)};
}

Deck plainDeck(const QString& name, const DeckLines& lines)
{
    return {.name = name,
            .lines = lines + DeckLines{{"CHIEF", 1}, {"FIELD", 3}, {"LAND", 1}, {"SEA", 1}, {"SPACE", 1}}};
}

} // namespace everzone::test
