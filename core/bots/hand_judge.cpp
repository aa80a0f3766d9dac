#include "core/bots/hand_judge.h"

#include "core/bots/flatten.h"
#include "core/bots/tuning.h"

#include <algorithm>
#include <limits>

namespace everzone::bots {
namespace {

constexpr float impossible = std::numeric_limits<float>::lowest();

/// The price of the dearest units that leave so many resources spare. Nothing leaves more than the limit.
class Knapsack {
public:
    explicit Knapsack(int limit) : m_limit(limit)
    {
        for (int spare = 0; spare <= limit; spare += lanes)
            std::fill_n(&m_best[spare], lanes, 0.0F);
        std::fill_n(&m_best[limit + 1], lanes, impossible);
    }

    /// A unit that is only there by `chance` adds that share of what it would.
    void add(float price, std::ptrdiff_t resources, float chance)
    {
        update(resources, price, [chance](float old, float with) { return old + chance * (larger(with, old) - old); });
    }
    void add(float price, std::ptrdiff_t resources)
    {
        update(resources, price, [](float old, float with) { return larger(with, old); });
    }

    float best() const { return m_best[0]; }
    /// Nothing if there is no room for it beside a unit.
    float withSupport(float price, int resources) const
    {
        return resources <= m_limit && m_best[resources] > 0 ? m_best[resources] + price : 0;
    }

private:
    template <typename Merge>
    void update(std::ptrdiff_t resources, float price, Merge merge)
    {
        for (std::ptrdiff_t spare = 0; spare + resources <= m_limit; spare += lanes) {
            std::array<float, lanes> better;
            for (int lane = 0; lane < lanes; ++lane)
                better[lane] = merge(m_best[spare + lane], m_best[spare + resources + lane] + price);
            std::ranges::copy(better, &m_best[spare]);
        }
    }

    std::ptrdiff_t m_limit;
    std::array<float, engine::maxResources + 1 + lanes> m_best;
};

/// For each kind of card, that the nine cards of a new hand hold at least one copy, two, and three.
std::array<DeckProfile::Column, 3> chancesOfCopies(const DeckProfile::Column& chancePerDraw, int kinds)
{
    constexpr float draws = engine::handSize - 1;
    std::array<DeckProfile::Column, 3> atLeast;
    for (int at = 0; at < roundedUpToLanes(kinds); ++at) {
        const float miss = larger(1 - chancePerDraw[at], 0);
        const float hit = 1 - miss;
        const float three = miss * miss * miss;
        const float seven = three * three * miss;
        atLeast[0][at] = 1 - seven * miss * miss;
        atLeast[1][at] = atLeast[0][at] - draws * hit * seven * miss;
        atLeast[2][at] = atLeast[1][at] - draws * (draws - 1) / 2 * hit * hit * seven;
    }
    return atLeast;
}

} // namespace

HandJudge::HandJudge(const engine::View& view, const DeckProfile& profile)
    : m_battle(view.battle()), m_limit(view.location().resources), m_terrain(view.location().terrain)
{
    const Outlook outlook(view, profile);
    const Appraisal appraisal = outlook.appraisalFor(view);
    LikelyValues price = appraisal.prices();
    if (view.options().rangeHighest)
        price.range /= appraisal.units();
    const float onEnemies = outlook.isThreatened() ? 1 : 0;
    m_prices = {price, price, price, price * appraisal.units(), mirrored(price) * -onEnemies};
    m_enough =
        onEnemies > 0 ? std::numeric_limits<float>::max() : price.attack * static_cast<float>(bestRivalPoints(view));

    const DeckProfile::Kinds& kinds = profile.kinds();
    if (view.hasRulebook()) {
        appraiseAbilities(view, appraisal, std::span(kinds.cards).first(kinds.count));
        if (view.own().all().has(engine::leaderSlot))
            appraiseAbilities(view, appraisal, {&view.own().cards[engine::leaderSlot], 1});
    }
    m_newHand = priceOfNewHand(view.own(), kinds);
}

void HandJudge::appraiseAbilities(const engine::View& view, const Appraisal& appraisal,
                                  std::span<const engine::Card> cards)
{
    for (const engine::Card& card : cards) {
        if (view.traitsOf(card.id).signs == 0)
            continue;
        const auto [resources, suits] = likelyTermsOf(card, view);
        const float price = suits ? priced(card).price + tuning::abilityShare * appraisal.ofAbilities(card) : 0;
        m_gifted[m_giftedCount++] = {card.id, {price, resources, suits}};
    }
}

inline HandJudge::Priced HandJudge::priced(const engine::Card& card) const
{
    for (const Gifted& gifted : std::span(m_gifted).first(m_giftedCount)) {
        if (gifted.id == card.id)
            return gifted.priced;
    }
    const LikelyValues values = LikelyValues::of({card.attack, card.defence, card.range});
    return {dot(m_prices[static_cast<std::size_t>(card.role)], values), card.resources, card.suits(m_terrain)};
}

EVERZONE_FLATTEN float HandJudge::priceOfBestArmy(const engine::Holding& holding) const
{
    Knapsack units(m_limit);
    const engine::SlotSet cards = m_giftedCount > 0 ? holding.all() : holding.all() & holding.suiting;
    for (const int slot : cards& holding.units) {
        if (const Priced unit = priced(holding.cards[slot]); unit.suits)
            units.add(unit.price, unit.resources);
    }
    float best = units.best();
    for (const int slot : cards - holding.units) {
        if (const Priced support = priced(holding.cards[slot]); support.suits)
            best = larger(best, units.withSupport(support.price, support.resources));
    }
    return best;
}

// The same knapsack, with each copy in the deck weighted by its chance of being drawn. Cards stay whole in it, so it
// never promises more than the best hand that the deck has.
EVERZONE_FLATTEN float HandJudge::priceOfNewHand(const engine::Holding& holding, const DeckProfile::Kinds& kinds) const
{
    Knapsack units(m_limit);
    if (holding.all().has(engine::leaderSlot)) {
        if (const Priced leader = priced(holding.cards[engine::leaderSlot]); leader.suits)
            units.add(leader.price, leader.resources);
    }
    const int terrain = std::countr_zero(m_terrain);
    DeckProfile::Column chances = kinds.chances[terrain];
    unsigned useful = kinds.suiting[terrain];
    for (int at = 0; m_giftedCount > 0 && at < kinds.count; ++at) {
        if (chances[at] == 0 && priced(kinds.cards[at]).suits) {
            chances[at] = kinds.shares[at] * tuning::unitLuck;
            useful |= 1U << at;
        }
    }
    const auto atLeast = chancesOfCopies(chances, kinds.count);
    for (const int at : engine::SmallSet::fromBits(useful & kinds.units)) {
        const Priced unit = priced(kinds.cards[at]);
        units.add(unit.price, unit.resources, atLeast[0][at]);
        // A card that is common enough for a third copy is taken to fill the army.
        for (int copies = 2; copies * unit.resources <= m_limit && copies < engine::handSize; ++copies) {
            const float chance = atLeast[std::min(copies, 3) - 1][at];
            if (chance < tuning::leastChance)
                break;
            units.add(unit.price, unit.resources, chance);
        }
    }
    float best = units.best();
    for (const int at : engine::SmallSet::fromBits(useful & ~kinds.units)) {
        const Priced support = priced(kinds.cards[at]);
        best += atLeast[0][at] * larger(units.withSupport(support.price, support.resources) - best, 0);
    }
    return best;
}

bool HandJudge::likes(const engine::Holding& holding) const
{
    const int next = (holding.all() & engine::armySlots).size() - 1;
    const float share =
        tuning::newHandShare - tuning::perMissingCard * static_cast<float>(std::max(engine::handSize - 1 - next, 0));
    const float price = priceOfBestArmy(holding);
    return price >= m_enough || price >= m_newHand * share;
}

} // namespace everzone::bots
