#include "tests/support/random_abilities.h"

#include "core/cards/abilities/ability_ids.h"
#include "core/cards/abilities/ability_shape.h"

#include <algorithm>

namespace everzone::test {

using engine::allCards;
using engine::Effect;
using engine::KindWanted;
using engine::openZones;
using engine::Pick;
using engine::Random;
using engine::Span;
using engine::Until;
using engine::Which;
using engine::Who;
using engine::Zone;
using engine::ZoneBits;

namespace {

class AbilityMaker {
public:
    AbilityMaker(Random& random, Kind kind, const AbilityDice& dice) : m_random(random), m_kind(kind), m_dice(dice) {}

    Ability make()
    {
        Ability ability;
        // Moves have the most cases, so they come up more often.
        ability.effect = oneIn(5) ? Effect::Move : oneOf(allEffects()).effect;
        do {
            ability.when = oneOf(allTriggers()).when;
        } while (!canHaveTrigger(m_kind, ability.when) || !goTogether(ability.when, ability.effect));
        const EffectShape& shape = shapeOf(ability.effect);
        ability.of = choice(ChoiceUse::Watched);
        while (oneIn(m_dice.isExtreme ? 2 : 4) && ability.conditions.size() < 4)
            ability.conditions << condition();
        ability.may = oneIn(4);
        if (ability.may && oneIn(2))
            ability.pay = payment();
        ability.who = oneIn(2) ? Who::Own : Who::Enemy;
        ability.amount = amount(shape.leastAmount);
        for (int* value : {&ability.attack, &ability.defence, &ability.range})
            *value = oneIn(2) ? amount(-maxAbilityAmount) : 0;
        if (oneIn(4))
            ability.per = choice(ChoiceUse::Counted);
        ability.until = oneIn(2) ? defaultUntil(ability.when, ability.effect) : Until::Battle;
        const int bans = between(1, 3);
        ability.bans = {bans != 1, bans != 2};
        ability.cards = choice(shape.cardsUse);
        ability.to = destination(ability.cards);
        ability.count = oneIn(4) ? allCards : count();
        ability.pick = oneIn(2) ? Pick::Choice : static_cast<Pick>(between(1, 2));
        ability.pickBy = oneOf(allStats);
        if (ability.cards.zones == bitOf(Zone::Deck) && oneIn(2))
            ability.top = between(1, isWild() ? maxTopCards : 4);
        return withoutStrayParts(ability);
    }

private:
    bool oneIn(int chances) { return m_random.below(chances) == 0; }
    int between(int least, int most) { return least + m_random.below(most - least + 1); }
    bool isWild() { return m_dice.isExtreme && oneIn(4); }
    int count() { return oneIn(2) ? 1 : between(1, isWild() ? 200 : 3); }

    template <typename List>
    typename List::value_type oneOf(const List& list)
    {
        return list[m_random.below(static_cast<int>(list.size()))];
    }

    int amount(int least) { return isWild() ? between(least, maxAbilityAmount) : between(std::max(least, -3), 3); }

    Span span(int usualMost)
    {
        const int least = isWild() ? between(-120, 120) : oneIn(2) ? 0 : between(0, usualMost);
        if (oneIn(3))
            return {least, std::max(least, openSpanEnd)};
        return {least, least + between(0, isWild() ? 1000 : usualMost)};
    }

    ZoneBits zones(ChoiceUse use)
    {
        if (use == ChoiceUse::Seen)
            return bitOf(oneIn(2) ? Zone::Hand : Zone::FaceDown);
        if (!takesZones(use) || oneIn(5))
            return bitOf(Zone::Active);
        return oneIn(3) ? static_cast<ZoneBits>(between(1, openZones)) : bitOf(oneOf(allZones));
    }

    CardChoice choice(ChoiceUse use)
    {
        CardChoice cards;
        cards.who = onlySide(use).value_or(oneIn(2) ? Who::Own : Who::Enemy);
        cards.zones = zones(use);
        if (!takesFilters(use, cards.zones))
            return cards;
        const int rarely = isWild() ? 2 : 10;
        if (takesWhich(use, cards, m_kind) && oneIn(3))
            cards.which = oneIn(2) ? Which::Self : Which::Other;
        if (oneIn(3))
            cards.kind = oneIn(2) ? KindWanted::Unit : static_cast<KindWanted>(between(1, 3));
        if (oneIn(rarely))
            cards.race = oneOf(allRaces);
        if (!m_dice.types.isEmpty() && oneIn(4))
            cards.type = oneOf(m_dice.types);
        if (oneIn(rarely))
            cards.terrain = oneOf(allTerrains);
        for (auto& stat : cards.stats) {
            if (oneIn(2 * rarely))
                stat = span(4);
        }
        return cards;
    }

    Condition condition()
    {
        Condition made;
        made.about = static_cast<Condition::About>(between(0, 3));
        if (made.about == Condition::About::Terrain)
            made.terrains = Terrains::fromInt(between(1, everyTerrain.toInt()));
        else
            made.span = span(made.about == Condition::About::Points ? 20 : 3);
        if (made.about == Condition::About::Cards)
            made.cards = choice(ChoiceUse::Counted);
        return made;
    }

    Zone destination(const CardChoice& cards)
    {
        for (;;) {
            if (const Zone to = oneOf(moveDestinations); (cards.zones & bitOf(to)) == 0)
                return to;
        }
    }

    Payment payment()
    {
        Payment pay;
        if (oneIn(3)) {
            pay.points = between(1, isWild() ? maxAbilityAmount : 3);
            return pay;
        }
        pay.cards = choice(ChoiceUse::Paid);
        pay.to = destination(pay.cards);
        pay.count = count();
        return pay;
    }

    Random& m_random;
    Kind m_kind;
    const AbilityDice& m_dice;
};

} // namespace

Ability randomAbility(Random& random, Kind kind, const AbilityDice& dice)
{
    return AbilityMaker(random, kind, dice).make();
}

QList<Ability> randomAbilities(Random& random, Kind kind, int most, const AbilityDice& dice)
{
    QList<Ability> abilities(1 + random.below(most));
    for (Ability& ability : abilities)
        ability = randomAbility(random, kind, dice);
    return abilities;
}

} // namespace everzone::test
