#include "core/bots/deck_profile.h"

#include "core/engine/small_set.h"

#include <algorithm>

namespace everzone::bots {

DeckProfile::DeckProfile(std::span<const engine::Card> deck)
{
    constexpr int terrainCombinations = 8;
    std::array<int, terrainCombinations> cover{};
    engine::Values total;
    int resources = 0;
    int units = 0;
    for (const engine::Card& card : deck) {
        if (card.role != engine::Role::Unit)
            continue;
        cover[card.terrain] += coverOf(card);
        total = total + engine::Values{card.attack, card.defence, card.range};
        resources += card.resources;
        ++units;
    }
    if (units == 0)
        return;
    for (int terrains = 1; terrains < terrainCombinations; ++terrains) {
        for (const int terrain : engine::SmallSet::fromBits(terrains))
            m_coverPerCard[terrain] += static_cast<float>(cover[terrains]) / static_cast<float>(deck.size());
    }
    m_meanUnit = Estimate::of(total) * (1 / static_cast<float>(units));
    m_meanResources = static_cast<float>(resources) / static_cast<float>(units);
}

Estimate DeckProfile::usualArmy(int resources, engine::Options options) const
{
    constexpr float usableUnitsInHand = 6;
    const auto limit = static_cast<float>(resources);
    const float units = limit >= usableUnitsInHand * m_meanResources ? usableUnitsInHand : limit / m_meanResources;
    Estimate army = m_meanUnit * units;
    if (options.rangeHighest)
        army.range = std::min(army.range, m_meanUnit.range * 1.5F);
    return army;
}

} // namespace everzone::bots
