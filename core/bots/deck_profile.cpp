#include "core/bots/deck_profile.h"

#include "core/bots/own_values.h"
#include "core/bots/tuning.h"
#include "core/engine/small_set.h"

#include <algorithm>

namespace everzone::bots {
namespace {

constexpr int costBits = 64;

struct Run {
    const engine::Card* card;
    int copies;
};

/// The runs of copies among every so-manyth card, the leader aside. Gives their number, or -1 if they don't fit.
int findRuns(std::span<const engine::Card> deck, std::size_t stride, std::span<Run> runs)
{
    std::size_t count = 0;
    for (std::size_t at = 0; at < deck.size();) {
        const engine::Card& card = deck[at];
        int copies = 0;
        for (; at < deck.size() && deck[at] == card; at += stride)
            ++copies;
        if (card.role == engine::Role::Leader)
            continue;
        if (count == runs.size())
            return -1;
        runs[count++] = {&card, copies};
    }
    return static_cast<int>(count);
}

} // namespace

DeckProfile::DeckProfile(std::span<const engine::Card> deck)
{
    std::array<Run, maxKinds> found;
    int count = -1;
    for (std::size_t stride = 1; count < 0; ++stride)
        count = findRuns(deck, stride, found);
    const auto runs = std::span(found).first(count);
    int total = 0;
    for (const Run& run : runs)
        total += run.copies;
    for (const Run& run : runs)
        addKind(*run.card, static_cast<float>(run.copies) / static_cast<float>(total));

    const auto drawn = static_cast<float>(std::min(engine::handSize, total));
    for (Means& means : m_byTerrain) {
        if (const float share = means.inHand; share > 0)
            means = {means.unit * (1 / share), means.resources / share, share * drawn};
    }
}

void DeckProfile::addKind(const engine::Card& card, float share)
{
    const bool forEnemy = card.role == engine::Role::EnemySupport;
    const LikelyValues values = ownValuesOf(card);
    const int at = m_kinds.count++;
    m_kinds.cards[at] = card;
    m_kinds.shares[at] = share;
    m_kinds.resources[at] = card.resources;
    m_kinds.attack[at] = values.attack;
    m_kinds.defence[at] = values.defence;
    m_kinds.range[at] = values.range;
    m_kinds.forEach[at] = card.role == engine::Role::EachSupport ? 1 : 0;
    m_kinds.forEnemy[at] = forEnemy ? 1 : 0;
    m_kinds.units |= static_cast<unsigned>(card.isUnit()) << at;
    for (const int terrain : engine::SmallSet::fromBits(card.terrain)) {
        m_kinds.suiting[terrain] |= 1U << at;
        m_kinds.chances[terrain][at] = share * (card.isUnit() ? tuning::unitLuck : tuning::supportLuck);
        if (Means& sums = m_byTerrain[terrain]; card.isUnit())
            sums = {sums.unit + values * share, sums.resources + card.resources * share, sums.inHand + share};
    }
}

int DeckProfile::usableResources(const engine::Location& location, int leaderResources) const
{
    const int limit = location.resources;
    std::uint64_t costs = 0;
    for (const int at : engine::SmallSet::fromBits(m_kinds.suiting[std::countr_zero(location.terrain)])) {
        if (const engine::Card& card = m_kinds.cards[at];
            m_kinds.shares[at] > tuning::commonShare && card.resources > 0 && card.resources < costBits)
            costs |= std::uint64_t{1} << card.resources;
    }
    if (limit >= costBits || std::countr_zero(costs) > limit || std::countr_zero(costs) == 1)
        return limit;
    std::uint64_t totals = 1 | std::uint64_t{1} << leaderResources;
    for (std::uint64_t rest = costs; rest != 0; rest &= rest - 1) {
        for (int cost = std::countr_zero(rest); cost <= limit; cost *= 2)
            totals |= totals << cost;
    }
    return limit - std::countl_zero(totals << (costBits - 1 - limit));
}

DeckProfile::UsualArmy DeckProfile::usualArmy(const engine::Location& location, engine::Options options) const
{
    const Means& means = m_byTerrain[std::countr_zero(location.terrain)];
    const auto limit = static_cast<float>(location.resources);
    const float units = limit >= means.inHand * means.resources ? means.inHand : limit / means.resources;
    LikelyValues army = means.unit * (units * tuning::pickedBest);
    if (options.rangeHighest)
        army.range = std::min(army.range, means.unit.range * tuning::highestToMeanRange);
    return {army, units};
}

} // namespace everzone::bots
