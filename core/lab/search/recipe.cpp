#include "core/lab/search/recipe.h"

#include <cmath>

namespace everzone::lab {
namespace {

constexpr int usualPortion = 4;
/// With no copy limit, portions grow so that a card has no more than this many.
constexpr int mostPortions = 7;
/// Over the root of the number of draws, what one adds to a weight for one standard deviation of advantage. Luck then
/// moves a weight about as far in a short round as in a long one.
constexpr double learningRate = 0.35;
/// The advantage, in standard deviations, that keeps a weight of 1 from fading.
constexpr double fadingRate = 0.006;
/// A portion that was drawn, or left out, less often than this share of the time learns more warily.
constexpr double rareShare = 0.03;

constexpr int noiseSteps = 1024;

/// The logistic distribution: its long tails give a card that has fallen behind another chance now and then.
const std::array<float, noiseSteps>& noiseQuantiles()
{
    static const auto quantiles = [] {
        std::array<float, noiseSteps> values{};
        for (int step = 0; step < noiseSteps; ++step)
            values[step] = static_cast<float>(std::log((step + 0.5) / (noiseSteps - step - 0.5)));
        return values;
    }();
    return quantiles;
}

} // namespace

Recipe::Recipe(const RacePool& pool) : m_pool(&pool)
{
    for (std::size_t group = 0; group < pool.sections.size(); ++group) {
        for (const PoolSection::Offer& offer : pool.sections[group].offers) {
            const int size = std::max(usualPortion, (offer.copies + mostPortions - 1) / mostPortions);
            for (int left = offer.copies; left > 0; left -= size)
                m_portions.push_back({offer.card, std::min(size, left)});
        }
        m_ends[group] = m_portions.size();
    }
}

template <typename Noise>
Recipe::Draw Recipe::drawWith(Noise noise) const
{
    Draw draw{m_pool->fixed};
    std::vector<std::pair<float, std::uint16_t>> ranking;
    std::size_t portion = 0;
    for (std::size_t group = 0; group < m_ends.size(); ++group) {
        ranking.clear();
        for (; portion < m_ends[group]; ++portion)
            ranking.emplace_back(m_portions[portion].weight + noise(), portion);
        std::ranges::make_heap(ranking);
        for (int room = m_pool->sections[group].room; room > 0; ranking.pop_back()) {
            std::ranges::pop_heap(ranking);
            const Portion& best = m_portions[ranking.back().second];
            const int copies = std::min(room, best.copies);
            draw.build.insert(draw.build.end(), copies, best.card);
            // The odd copy that fills a deck says little of a whole portion.
            if (2 * copies >= best.copies)
                draw.portions.push_back(ranking.back().second);
            room -= copies;
        }
    }
    std::ranges::sort(draw.build);
    return draw;
}

Recipe::Draw Recipe::draw(engine::Random& random) const
{
    const auto& quantiles = noiseQuantiles();
    return drawWith([&] { return quantiles[random.below(noiseSteps)]; });
}

Build Recipe::likeliest() const
{
    return drawWith([] { return 0.0F; }).build;
}

void Recipe::favour(engine::CardId card, int copies, double weight)
{
    for (Portion& portion : m_portions) {
        if (portion.card != card || copies <= 0)
            continue;
        portion.weight += static_cast<float>(weight * std::min(copies, portion.copies) / portion.copies);
        copies -= portion.copies;
    }
}

void Recipe::favour(const Build& build, double weight)
{
    Build chosen;
    std::ranges::set_difference(build, m_pool->fixed, std::back_inserter(chosen));
    for (auto run = chosen.begin(); run != chosen.end();) {
        const auto end = std::upper_bound(run, chosen.end(), *run);
        favour(*run, static_cast<int>(end - run), weight);
        run = end;
    }
}

void Recipe::learn(std::span<const Draw> draws, qint64 drawsInAll)
{
    std::vector<double> advantages(m_portions.size());
    std::vector<double> times(m_portions.size());
    for (const Draw& draw : draws) {
        for (const std::uint16_t portion : draw.portions) {
            advantages[portion] += draw.advantage;
            ++times[portion];
        }
    }
    const auto count = static_cast<double>(draws.size());
    const double step = learningRate / std::sqrt(static_cast<double>(drawsInAll));
    for (std::size_t portion = 0; portion < m_portions.size(); ++portion) {
        const double share = times[portion] / count;
        float& weight = m_portions[portion].weight;
        weight = static_cast<float>(weight * (1 - step * fadingRate * count) +
                                    step * advantages[portion] / (share * (1 - share) + rareShare));
    }
}

void Recipe::loosen(double spread)
{
    double squares = 0;
    for (const Portion& portion : m_portions)
        squares += portion.weight * portion.weight;
    const double present = std::sqrt(squares / static_cast<double>(m_portions.size()));
    for (Portion& portion : m_portions)
        portion.weight *= present > spread ? static_cast<float>(spread / present) : 1;
}

Recipe Recipe::shaken(engine::Random& random) const
{
    constexpr int oneCardIn = 3;
    constexpr double shunned = -5;
    Recipe recipe = *this;
    recipe.loosen(openSpread);
    Build cards = likeliest();
    cards.erase(std::unique(cards.begin(), cards.end()), cards.end());
    for (const engine::CardId card : cards) {
        if (random.below(oneCardIn) == 0)
            recipe.favour(card, engine::maxDeckCards, shunned);
    }
    return recipe;
}

Recipe Recipe::finer(SwapOptions::Group split) const
{
    Recipe finer = *this;
    finer.m_portions.clear();
    std::size_t at = 0;
    for (std::size_t group = 0; group < m_ends.size(); ++group) {
        for (; at < m_ends[group]; ++at) {
            const Portion& whole = m_portions[at];
            const int half = group == static_cast<std::size_t>(split) ? whole.copies / 2 : 0;
            for (const int copies : {whole.copies - half, half}) {
                if (copies > 0)
                    finer.m_portions.push_back({whole.card, copies, whole.weight});
            }
        }
        finer.m_ends[group] = finer.m_portions.size();
    }
    return finer;
}

} // namespace everzone::lab
