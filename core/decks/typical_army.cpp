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

TypicalHands::TypicalHands(const Deck& deck, const Catalogue& catalogue)
{
    SampleHand sample(deck, catalogue, 1);
    for (int dealt = 0; dealt < count; ++dealt, sample.dealAgain()) {
        auto& hand = m_hands.emplace_back(sample.cards());
        if (sample.leader())
            hand.push_back(sample.leader());
    }
}

TypicalArmy TypicalHands::armyAt(const Card& location, const Format& format) const
{
    TypicalArmy sums;
    for (const auto& hand : m_hands) {
        const Army army = strongestArmy(hand, location, format);
        sums.attack += army.attack;
        sums.defence += army.defence;
        sums.range += army.range;
    }
    return {sums.attack / count, sums.defence / count, sums.range / count};
}

} // namespace everzone
