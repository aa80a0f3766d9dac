#include "core/engine/holding.h"

#include <utility>

namespace everzone::engine {

void Cards::insert(Card card)
{
    int at = m_size++;
    for (; at > 0 && m_cards[at - 1].id > card.id; --at)
        m_cards[at] = m_cards[at - 1];
    m_cards[at] = card;
}

void Cards::remove(Card card)
{
    const Cards before = std::exchange(*this, {});
    const Card* const taken = std::ranges::find(before, card);
    for (const Card& other : before) {
        if (&other != taken)
            m_cards[m_size++] = other;
    }
}

void Holding::resetTerms(TerrainBits ground)
{
    repriced = suiting = {};
    for (const int slot : all())
        suiting.addIf(cards[slot].suits(ground), slot);
}

Cards Holding::cardsIn(SlotSet chosen) const
{
    Cards list;
    for (const int slot : chosen)
        list.insert(cards[slot]);
    return list;
}

Army Holding::armyOf(SlotSet fighting, SlotSet supporting, Values fromEnemies, Options options) const
{
    Army army;
    for (const int slot : fighting)
        army = withUnit(army, cards[slot], options);
    Values modifiers = fromEnemies;
    for (const int slot : supporting)
        modifiers = modifiers + cards[slot].effectOnOwnArmy(army.units, options);
    return withModifiers(army, modifiers);
}

Values Holding::effectOnEnemies(SlotSet supporting) const
{
    Values effect;
    for (const int slot : supporting)
        effect = effect + cards[slot].effectOnEnemies();
    return effect;
}

} // namespace everzone::engine
