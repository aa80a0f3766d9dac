#include "core/lab/search/breeding.h"

#include "core/lab/search/themes.h"

#include <bit>
#include <cmath>

namespace everzone::lab {
namespace {

/// So many draws meet the same opponent with the same shuffles, and are judged only against one another.
constexpr qint64 heatSize = 16;
constexpr qint64 largestGeneration = 512;
/// Past this, more random decks tell no more, and their record would only fill memory.
constexpr qint64 largestSurvey = 100'000;
/// A longer round learns no more slowly, so that a search with a huge budget has something to show when stopped.
constexpr qint64 longestLesson = 100'000;
/// A recipe with fewer matches than this in its first round learns nothing from them.
constexpr qint64 fewestPerRecipe = 1000;
/// Decks more alike than this are one idea, and only the better goes on.
constexpr double sameIdea = 0.8;
/// One match in so many is for racing, and the rest for learning.
constexpr qint64 matchesPerRaced = 5;
/// A stopped search picks its best from a race of at most this many matches.
constexpr qint64 largestHurriedRace = 8000;

/// The margin counts too: against a much weaker or stronger opponent, wins alone hardly tell two decks apart.
double rewardOf(Ending ending)
{
    constexpr double marginsInALead = 200;
    return ending.lead + ending.margin / marginsInALead;
}

/// Turns rewards into advantages.
void standardise(std::span<Recipe::Draw> draws)
{
    double squares = 0;
    for (std::size_t first = 0; first < draws.size(); first += heatSize) {
        const auto heat = draws.subspan(first, heatSize);
        double total = 0;
        for (const Recipe::Draw& draw : heat)
            total += draw.advantage;
        for (Recipe::Draw& draw : heat) {
            draw.advantage -= total / heatSize;
            squares += draw.advantage * draw.advantage;
        }
    }
    for (Recipe::Draw& draw : draws)
        draw.advantage = squares > 0 ? draw.advantage / std::sqrt(squares / static_cast<double>(draws.size())) : 0;
}

void keepDistinct(std::vector<Strain>& strains, std::size_t most)
{
    std::vector<Strain> kept;
    for (Strain& strain : strains) {
        const auto isAlike = [&](const Strain& other) { return likenessOf(strain.build, other.build) > sameIdea; };
        if (kept.size() < most && std::ranges::none_of(kept, isAlike))
            kept.push_back(std::move(strain));
    }
    strains = std::move(kept);
}

std::vector<Strain> strainsOf(const std::vector<Recipe>& recipes)
{
    std::vector<Strain> strains;
    strains.reserve(recipes.size());
    for (const Recipe& recipe : recipes)
        strains.push_back({recipe, recipe.likeliest(), {}});
    return strains;
}

} // namespace

Breeding::Breeding(Arena& arena, const Mix& mix, std::function<void(const Build&)> onStep)
    : m_arena(arena), m_mix(mix), m_onStep(std::move(onStep))
{
}

std::vector<Breeding::Draws> Breeding::generation(const std::vector<Recipe>& recipes, qint64 size)
{
    std::vector<Draws> draws(recipes.size(), Draws(size));
    const qint64 count = std::ssize(recipes) * size;
    const qint64 first = m_arena.takeNumbers(count);
    m_arena.playEach(count, [&](qint64 index) {
        engine::Random random = m_arena.randomFor(first + index);
        Recipe::Draw& draw = draws[index / size][index % size];
        draw = recipes[index / size].draw(random);
        draw.advantage = rewardOf(m_arena.play(draw.build, m_mix, first + index / heatSize));
    });
    for (Draws& each : draws)
        standardise(each);
    return draws;
}

void Breeding::breed(std::vector<Recipe>& recipes, qint64 matches)
{
    const qint64 each = matches / std::ssize(recipes) / heatSize * heatSize;
    for (qint64 left = each; left > 0 && !m_arena.isStopped();) {
        const qint64 size = std::min(left, largestGeneration);
        const std::vector<Draws> draws = generation(recipes, size);
        for (std::size_t index = 0; index < recipes.size(); ++index)
            recipes[index].learn(draws[index], std::min(each, longestLesson));
        left -= size;
        if (m_onStep)
            m_onStep(recipes.front().likeliest());
    }
}

void Breeding::rank(std::vector<Strain>& strains, qint64 matches)
{
    if (strains.size() < 2)
        return;
    std::vector<Build> builds;
    std::ranges::transform(strains, std::back_inserter(builds), &Strain::build);
    matches = m_arena.isStopped() ? std::min(matches, largestHurriedRace) : matches;
    const std::vector<Showing> showings = m_arena.race(builds, m_mix, matches / std::ssize(builds));
    for (std::size_t index = 0; index < strains.size(); ++index)
        strains[index].showing = showings[index];
    std::ranges::stable_sort(strains, std::greater(), [](const Strain& strain) { return strain.showing.merit(); });
}

std::vector<Recipe> Breeding::survey(qint64 matches)
{
    const std::vector<RacePool>& races = m_arena.pool().races();
    const qint64 each = std::min(largestSurvey, matches / std::ssize(races)) / heatSize * heatSize;
    std::vector<Recipe> recipes;
    std::vector<std::vector<Theme>> themes;
    for (const RacePool& race : races) {
        // The draws all come from even weights, so that every pair of cards meets as often.
        const std::vector<Recipe> even{Recipe(race)};
        Recipe& recipe = recipes.emplace_back(race);
        Draws all;
        for (qint64 left = each; left > 0 && !m_arena.isStopped(); left -= largestGeneration) {
            Draws draws = std::move(generation(even, std::min(left, largestGeneration)).front());
            recipe.learn(draws, each);
            std::ranges::move(draws, std::back_inserter(all));
            if (m_onStep && recipes.size() == 1)
                m_onStep(recipe.likeliest());
        }
        // Three of one location showed best what it does, and with which cards. From here on they can differ.
        recipe = recipe.finer(SwapOptions::Group::Location).finer(SwapOptions::Group::Location);
        themes.push_back(measuredThemes(all, race));
        std::ranges::move(printedThemes(race, m_arena.pool()), std::back_inserter(themes.back()));
    }
    // Race by race in turn, as a small budget takes only the first.
    const std::size_t longest = std::ranges::max(themes, {}, &std::vector<Theme>::size).size();
    for (std::size_t rank = 0; rank < longest; ++rank) {
        for (std::size_t race = 0; race < races.size(); ++race) {
            if (rank < themes[race].size())
                recipes.push_back(themed(recipes[race], themes[race][rank]));
        }
    }
    return recipes;
}

std::vector<Strain> Breeding::narrow(std::vector<Recipe> recipes, std::size_t keep, qint64 matches)
{
    const auto roundsFor = [keep](std::size_t count) {
        return static_cast<qint64>(std::bit_width((count - 1) / keep)) + 1;
    };
    const std::size_t fewest = std::max(keep, allRaces.size() + 1);
    while (recipes.size() > fewest && matches / roundsFor(recipes.size()) < fewestPerRecipe * std::ssize(recipes))
        recipes.pop_back();

    for (qint64 rounds = roundsFor(recipes.size()); rounds > 1 && !m_arena.isStopped(); --rounds) {
        const qint64 share = matches / rounds;
        matches -= share;
        breed(recipes, share - share / matchesPerRaced);
        std::vector<Strain> strains = strainsOf(recipes);
        rank(strains, share / matchesPerRaced);
        keepDistinct(strains, keep << (rounds - 2));
        recipes.clear();
        std::ranges::transform(strains, std::back_inserter(recipes), &Strain::recipe);
        // The places of those that had come to the same idea go to new tries.
        engine::Random random = m_arena.randomFor(m_arena.takeNumbers(1));
        while (recipes.size() < (keep << (rounds - 2)))
            recipes.push_back(strains[recipes.size() % strains.size()].recipe.shaken(random));
    }

    std::vector<Strain> strains = strainsOf(recipes);
    std::ranges::transform(recipes, recipes.begin(),
                           [](const Recipe& recipe) { return recipe.finer(SwapOptions::Group::Army); });
    breed(recipes, matches - matches / matchesPerRaced);
    // The coarse deck stays in the race: halves are harder to judge, and may only have added noise.
    for (std::size_t index = 0; index < recipes.size(); ++index) {
        if (Build build = recipes[index].likeliest(); build != strains[index].build)
            strains.push_back({strains[index].recipe, std::move(build), {}});
    }
    rank(strains, matches / matchesPerRaced);
    keepDistinct(strains, keep);
    return strains;
}

} // namespace everzone::lab
