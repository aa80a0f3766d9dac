#include "core/bots/hand_judge.h"

#include "core/bots/tuning.h"

#include <algorithm>
#include <limits>

namespace everzone::bots {

HandJudge::HandJudge(const engine::View& view, const DeckProfile& profile)
    : m_battle(view.battle()), m_limit(view.location().resources), m_kindCount(profile.kinds().count)
{
    const Outlook outlook(view, profile);
    const auto [army, units] = profile.usualArmy(view.location(), view.options());
    LikelyValues price = outlook.pricesAround(army);
    if (view.options().rangeHighest)
        price.range /= larger(units, 1);
    const float onEnemies = outlook.isThreatened() ? 1 : 0;
    m_prices = {price, price, price, price * units,
                LikelyValues{price.defence, price.attack, price.range} * -onEnemies};
    m_enough =
        onEnemies > 0 ? std::numeric_limits<float>::max() : price.attack * static_cast<float>(bestRivalPoints(view));

    const DeckProfile::Kinds& kinds = profile.kinds();
    const DeckProfile::Column& chances = kinds.chances[std::countr_zero(view.location().terrain)];
    const auto limit = static_cast<float>(m_limit);
    DeckProfile::Column prices;
    DeckProfile::Column resources;
    for (int at = 0; at < roundedUpToLanes(m_kindCount); ++at) {
        const float times = 1 + kinds.forEach[at] * (units - 1) + kinds.forEnemy[at] * (onEnemies - 1);
        const float chance = chances[at] * (kinds.resources[at] <= limit ? 1.0F : 0.0F);
        prices[at] =
            chance * times *
            (price.attack * kinds.attack[at] + price.defence * kinds.defence[at] + price.range * kinds.range[at]);
        resources[at] = chance * kinds.resources[at];
    }
    m_pricePerDraw = prices;
    m_resourcesPerDraw = resources;

    const engine::Holding& own = view.own();
    if (const engine::Card& leader = own.cards[engine::leaderSlot];
        (own.all() & own.suiting).has(engine::leaderSlot) && leader.resources <= m_limit) {
        m_leaderPrice = priceOf(leader);
        m_leaderResources = leader.resources;
    }
    m_usableResources =
        static_cast<float>(profile.usableResources(view.location(), static_cast<int>(m_leaderResources)));
}

inline float HandJudge::priceOf(const engine::Card& card) const
{
    const LikelyValues& price = m_prices[static_cast<std::size_t>(card.role)];
    return price.attack * card.attack + price.defence * card.defence + price.range * card.range;
}

float HandJudge::priceOfBestArmy(const engine::Holding& holding) const
{
    // A knapsack: the dearest units that leave so many resources spare. Nothing leaves more than the limit.
    constexpr float impossible = std::numeric_limits<float>::lowest();
    std::array<float, engine::maxResources + 1 + lanes> bestSparing;
    std::fill_n(bestSparing.begin(), m_limit + 1, 0.0F);
    std::fill_n(bestSparing.begin() + m_limit + 1, lanes, impossible);

    const engine::SlotSet usable = holding.all() & holding.suiting;
    for (const int slot : usable& holding.units) {
        const float price = priceOf(holding.cards[slot]);
        const std::ptrdiff_t resources = static_cast<std::uint8_t>(holding.cards[slot].resources);
        for (std::ptrdiff_t spare = 0; spare + resources <= m_limit; spare += lanes) {
            std::array<float, lanes> better;
            for (int lane = 0; lane < lanes; ++lane)
                better[lane] = larger(bestSparing[spare + resources + lane] + price, bestSparing[spare + lane]);
            std::ranges::copy(better, &bestSparing[spare]);
        }
    }
    float best = bestSparing[0];
    for (const int slot : usable - holding.units) {
        const int resources = static_cast<std::uint8_t>(holding.cards[slot].resources);
        if (resources <= m_limit && bestSparing[resources] > 0)
            best = larger(best, bestSparing[resources] + priceOf(holding.cards[slot]));
    }
    return best;
}

// Imagine a hand that holds its exact share of each card, and cards that can be cut to fit. Charge any rent for each
// resource: its army is worth at most the rent on all it can use, plus what each card is worth above its own rent.
// The least of a few such bounds is close to the truth, and needs no sorting.
bool HandJudge::newHandBeats(float price, int cards) const
{
    constexpr std::array<float, lanes> rentShares{0, 0.7F, 0.88F, 1};
    const float perResource = price / larger(m_usableResources, 1);
    std::array<float, lanes> surpluses{};
    for (int at = 0; at < m_kindCount; ++at) {
        for (int lane = 0; lane < lanes; ++lane)
            surpluses[lane] += larger(m_pricePerDraw[at] - rentShares[lane] * perResource * m_resourcesPerDraw[at], 0);
    }
    // With no rent the bound is the whole hand, which holds no more cards for being lucky.
    surpluses[0] /= tuning::unitLuck;
    for (int lane = 0; lane < lanes; ++lane) {
        const float rent = rentShares[lane] * perResource;
        const float surplus =
            surpluses[lane] * static_cast<float>(cards) + larger(m_leaderPrice - rent * m_leaderResources, 0);
        if (surplus <= (1 - rentShares[lane]) * price)
            return false;
    }
    return true;
}

bool HandJudge::likes(const engine::Holding& holding) const
{
    const int next = (holding.all() & engine::armySlots).size() - 1;
    const float share = tuning::newHandShare - tuning::perMissingCard * static_cast<float>(engine::handSize - 1 - next);
    const float price = priceOfBestArmy(holding);
    return price >= m_enough || !newHandBeats(price / share, next);
}

} // namespace everzone::bots
