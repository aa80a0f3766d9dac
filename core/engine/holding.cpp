#include "core/engine/holding.h"

#include <algorithm>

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
    if (fighting.empty())
        return {};
    Army army;
    for (const int slot : fighting) {
        const Card& unit = cards[slot];
        army.attack += unit.attack;
        army.defence += unit.defence;
        army.range = options.rangeHighest ? std::max<int>(army.range, unit.range) : army.range + unit.range;
        ++army.units;
    }
    Values total = army + fromEnemies;
    for (const int slot : supporting)
        total = total + cards[slot].effectOnOwnArmy(army.units, options);
    return {{std::max(total.attack, 0), std::max(total.defence, 0), std::max(total.range, 0)}, army.units};
}

Values Holding::effectOnEnemies(SlotSet supporting) const
{
    Values effect;
    for (const int slot : supporting)
        effect = effect + cards[slot].effectOnEnemies();
    return effect;
}

} // namespace everzone::engine
