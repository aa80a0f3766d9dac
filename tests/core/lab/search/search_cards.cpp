#include "tests/core/lab/search/search_cards.h"

#include "tests/support/ability_decks.h"

namespace everzone::test {

Card searchUnit(const QString& code, std::array<int, 4> values, Race race, const QByteArray& abilities)
{
    return {.code = code,
            .name = {code, code},
            .race = race,
            .terrain = everyTerrain,
            .resources = values[0],
            .attack = values[1],
            .defence = values[2],
            .range = values[3],
            .abilities = abilities.isEmpty() ? QList<Ability>() : abilitiesOf(abilities)};
}

std::vector<Card> fillerUnits(const QString& prefix, int count, Race race)
{
    std::vector<Card> cards;
    for (int number = 1; number <= count; ++number)
        cards.push_back(searchUnit(prefix + QString::number(number).rightJustified(2, u'0'), {2, 3, 1, 1}, race));
    return cards;
}

Catalogue searchCatalogue(std::initializer_list<std::vector<Card>> more)
{
    std::vector<Card> cards = plainCards();
    std::erase_if(cards, [](const Card& card) {
        return QStringList{"HERO", "TWIN", "DIVER", "ACE"}.contains(card.code);
    });
    for (const std::vector<Card>& some : more)
        cards.insert(cards.end(), some.begin(), some.end());
    return Catalogue(cards);
}

} // namespace everzone::test
