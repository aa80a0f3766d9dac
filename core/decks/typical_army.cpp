#include "core/decks/typical_army.h"

#include "core/decks/engine_cards.h"
#include "core/decks/sample_hand.h"
#include "core/engine/army.h"

namespace everzone {
namespace {

using engine::Army;

bool beats(const Army& army, const Army& other)
{
    return std::tuple(army.attack + army.defence + army.range, army.attack, army.units) >
           std::tuple(other.attack + other.defence + other.range, other.attack, other.units);
}

Army strongestArmy(const std::vector<engine::Card>& hand, const engine::Location& location, engine::Options options)
{
    std::vector<Army> within(location.resources + 1);
    for (const engine::Card& card : hand) {
        if (!card.isUnit() || !card.suits(location.terrain))
            continue;
        for (int resources = location.resources; resources >= card.resources; --resources) {
            if (const Army army = withUnit(within[resources - card.resources], card, options);
                beats(army, within[resources]))
                within[resources] = army;
        }
    }
    Army strongest = within.back();
    for (const engine::Card& card : hand) {
        if (card.isUnit() || card.role == engine::Role::EnemySupport || !card.suits(location.terrain) ||
            card.resources > location.resources)
            continue;
        const Army& units = within[location.resources - card.resources];
        if (const Army army = withModifiers(units, card.effectOnOwnArmy(units.units, options)); beats(army, strongest))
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
    std::vector<engine::Card> hand;
    for (int dealt = 0; dealt < typicalHands; ++dealt, sample.dealAgain()) {
        hand.clear();
        for (const Card* card : sample.cards())
            hand.push_back(engineCard(*card, 0));
        if (sample.leader())
            hand.push_back(engineCard(*sample.leader(), 0));
        for (qsizetype index = 0; index < armies.size(); ++index) {
            const Army army = strongestArmy(hand, engineLocation(*battles[index].card, 0), {format.rangeHighest});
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
