#include "core/engine/holding.h"

namespace everzone::engine {

void Cards::insert(Card card)
{
    int at = m_size++;
    for (; at > 0 && m_cards[at - 1].id > card.id; --at)
        m_cards[at] = m_cards[at - 1];
    m_cards[at] = card;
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
