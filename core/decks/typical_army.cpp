#include "core/decks/typical_army.h"

#include "core/decks/sample_hand.h"

#include <algorithm>

namespace everzone {
namespace {

struct Army {
    int units = 0;
    int attack = 0;
    int defence = 0;
    int range = 0;

    bool beats(const Army& other) const
    {
        return std::tuple(attack + defence + range, attack, units) >
               std::tuple(other.attack + other.defence + other.range, other.attack, other.units);
    }
};

Army withUnit(const Army& army, const Card& unit, const Format& format)
{
    return {army.units + 1, army.attack + unit.attack, army.defence + unit.defence,
            format.rangeHighest ? std::max(army.range, unit.range) : army.range + unit.range};
}

Army withSupport(const Army& army, const Card& support, const Format& format)
{
    const int times = support.applies == Applies::Each ? army.units : 1;
    return {army.units, std::max(0, army.attack + times * support.attack),
            std::max(0, army.defence + times * support.defence),
            std::max(0, army.range + (format.rangeHighest ? 1 : times) * support.range)};
}

Army strongestArmy(const std::vector<const Card*>& hand, const Card& location, const Format& format)
{
    std::vector<Army> within(location.resources + 1);
    for (const Card* card : hand) {
        if (!card->isUnit() || !isFitFor(*card, location))
            continue;
        for (int resources = location.resources; resources >= card->resources; --resources) {
            if (const Army army = withUnit(within[resources - card->resources], *card, format);
                army.beats(within[resources]))
                within[resources] = army;
        }
    }
    Army strongest = within.back();
    for (const Card* card : hand) {
        if (card->kind != Kind::Support || card->applies == Applies::Enemy || !isFitFor(*card, location))
            continue;
        const Army& units = within[location.resources - card->resources];
        if (const Army army = withSupport(units, *card, format); units.units > 0 && army.beats(strongest))
            strongest = army;
    }
    return strongest;
}

} // namespace

QList<TypicalArmy> typicalArmies(const Deck& deck, const Catalogue& catalogue, const Format& format)
{
    const std::vector<Copies> battles = battleDeckOf(deck, catalogue);
    QList<TypicalArmy> armies(std::ssize(battles));
    SampleHand sample(deck, catalogue, 1);
    for (int dealt = 0; dealt < typicalHands; ++dealt, sample.dealAgain()) {
        std::vector<const Card*> hand = sample.cards();
        if (sample.leader())
            hand.push_back(sample.leader());
        for (qsizetype index = 0; index < armies.size(); ++index) {
            const Army army = strongestArmy(hand, *battles[index].card, format);
            armies[index].attack += army.attack;
            armies[index].defence += army.defence;
            armies[index].range += army.range;
        }
    }
    for (TypicalArmy& sums : armies)
        sums = {sums.attack / typicalHands, sums.defence / typicalHands, sums.range / typicalHands};
    return armies;
}

} // namespace everzone
