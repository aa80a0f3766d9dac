#include "core/bots/deck_profile.h"

#include "core/bots/tuning.h"
#include "core/engine/small_set.h"

#include <algorithm>

namespace everzone::bots {
namespace {

struct Sums {
    std::array<std::int32_t, 4> values{}; ///< Resources, attack, defence and range.
    int units = 0;

    void add(const Sums& other)
    {
        for (std::size_t at = 0; at < values.size(); ++at)
            values[at] += other.values[at];
        units += other.units;
    }
};

} // namespace

DeckProfile::DeckProfile(std::span<const engine::Card> deck)
{
    constexpr int terrainCombinations = 8;
    std::array<Sums, terrainCombinations> byCombination{};
    for (const engine::Card& card : deck) {
        if (card.isUnit())
            byCombination[card.terrain].add({{card.resources, card.attack, card.defence, card.range}, 1});
    }
    for (std::size_t terrain = 0; terrain < m_byTerrain.size(); ++terrain) {
        Sums sums;
        for (int combination = 1; combination < terrainCombinations; ++combination) {
            if (engine::SmallSet::fromBits(combination).has(static_cast<int>(terrain)))
                sums.add(byCombination[combination]);
        }
        if (sums.units == 0)
            continue;
        const auto [resources, attack, defence, range] = sums.values;
        const auto units = static_cast<float>(sums.units);
        m_byTerrain[terrain] = {Estimate::of({attack, defence, range}) * (1 / units),
                                static_cast<float>(resources) / units,
                                units * std::min(1.0F, engine::handSize / static_cast<float>(deck.size()))};
    }
}

Estimate DeckProfile::usualArmy(const engine::Location& location, engine::Options options) const
{
    const Means& means = m_byTerrain[std::countr_zero(location.terrain)];
    const auto limit = static_cast<float>(location.resources);
    const float units = limit >= means.inHand * means.resources ? means.inHand : limit / means.resources;
    Estimate army = means.unit * units;
    army = {army.attack * tuning::pickedAttack, army.defence * tuning::pickedDefence, army.range * tuning::pickedRange};
    if (options.rangeHighest)
        army.range = std::min(army.range, means.unit.range * tuning::highestToMeanRange);
    return army;
}

} // namespace everzone::bots
