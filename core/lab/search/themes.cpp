#include "core/lab/search/themes.h"

#include "core/decks/engine_cards.h"
#include "core/engine/abilities/rulebook.h"

#include <cmath>
#include <map>

namespace everzone::lab {
namespace {

using CardIds = std::vector<engine::CardId>;

constexpr std::size_t mostAbilityThemes = 8;
constexpr std::size_t mostCoreCards = 6;
constexpr std::size_t mostPairs = 4;
/// Among thousands of pairs, luck alone reaches about three standard errors.
constexpr double clearPair = 3.5;

CardIds offersOf(const RacePool& race)
{
    CardIds ids;
    for (const PoolSection& section : race.sections)
        std::ranges::transform(section.offers, std::back_inserter(ids), &PoolSection::Offer::card);
    std::ranges::sort(ids);
    return ids;
}

/// The player's own cards that the ability counts, watches, spends or helps.
std::vector<const engine::Choice*> ownChoicesOf(const engine::Ability& ability)
{
    std::vector<const engine::Choice*> choices{&ability.of, &ability.cards()};
    if (ability.per)
        choices.push_back(&*ability.per);
    if (ability.cardsToPay)
        choices.push_back(&ability.cardsToPay->cards);
    for (const engine::CountedCondition& condition : ability.counted)
        choices.push_back(&condition.cards);
    std::erase_if(choices, [](const engine::Choice* choice) {
        return choice->who != engine::Who::Own || choice->which == engine::Which::Self || !choice->isNarrow();
    });
    return choices;
}

std::vector<Theme> abilityThemes(const CardIds& offers, const Build& fixed, const CardPool& pool)
{
    if (!pool.rulebook())
        return {};
    CardIds askers = offers;
    std::ranges::unique_copy(fixed, std::back_inserter(askers));
    std::map<CardIds, CardIds> askersByPartners;
    for (const engine::CardId asker : askers) {
        for (const engine::Ability& ability : pool.rulebook()->of(asker).abilities) {
            for (const engine::Choice* choice : ownChoicesOf(ability)) {
                CardIds partners;
                std::ranges::copy_if(offers, std::back_inserter(partners), [&](engine::CardId id) {
                    const Card& card = pool.card(id);
                    return !card.isLocation() && pool.rulebook()->fits(*choice, engineCard(card, id), false);
                });
                if (partners.empty() || 3 * partners.size() > offers.size())
                    continue;
                if (CardIds& known = askersByPartners[partners]; !std::ranges::count(known, asker))
                    known.push_back(asker);
            }
        }
    }
    std::vector<Theme> themes;
    for (const auto& [partners, core] : askersByPartners) {
        Theme& theme = themes.emplace_back(Theme{core, partners});
        if (core.size() > mostCoreCards) {
            theme.partners.clear();
            std::ranges::set_union(partners, core, std::back_inserter(theme.partners));
        }
    }
    std::ranges::stable_sort(themes, std::greater(), [](const Theme& theme) { return theme.core.size(); });
    themes.resize(std::min(themes.size(), mostAbilityThemes));
    for (Theme& theme : themes) {
        if (theme.core.size() > mostCoreCards)
            theme.core.clear();
    }
    return themes;
}

/// The quarter of the army's cards that have most of something for their resources.
Theme valueTheme(const RacePool& race, const CardPool& pool, const std::function<int(const Card&)>& valueOf)
{
    CardIds ids;
    std::ranges::transform(race.sections[static_cast<std::size_t>(SwapOptions::Group::Army)].offers,
                           std::back_inserter(ids), &PoolSection::Offer::card);
    std::ranges::stable_sort(ids, std::greater(), [&](engine::CardId id) {
        return valueOf(pool.card(id)) / (pool.card(id).resources + 0.5);
    });
    ids.resize(ids.size() / 4);
    return {{}, ids};
}

} // namespace

std::vector<Theme> printedThemes(const RacePool& race, const CardPool& pool)
{
    const CardIds offers = offersOf(race);
    std::vector<Theme> themes = abilityThemes(offers, race.fixed, pool);
    for (const Terrain terrain : allTerrains) {
        std::ranges::copy_if(offers, std::back_inserter(themes.emplace_back().partners),
                             [&](engine::CardId id) { return pool.card(id).terrain.testFlag(terrain); });
    }
    themes.push_back(valueTheme(race, pool, &Card::range));
    themes.push_back(valueTheme(race, pool, &Card::defence));
    themes.push_back(
        valueTheme(race, pool, [](const Card& card) { return card.applies == Applies::Each ? 3 : card.isUnit(); }));
    return themes;
}

std::vector<Theme> measuredThemes(std::span<const Recipe::Draw> draws, const RacePool& race)
{
    struct Sum {
        double total = 0;
        double count = 0;
    };
    const CardIds offers = offersOf(race);
    std::vector<std::vector<std::size_t>> decks; // As places in the offers.
    std::vector<Sum> alone(offers.size());
    for (const Recipe::Draw& draw : draws) {
        std::vector<std::size_t>& deck = decks.emplace_back();
        for (const engine::CardId id : draw.build) {
            const auto offer = std::ranges::lower_bound(offers, id);
            const auto place = static_cast<std::size_t>(offer - offers.begin());
            if (offer == offers.end() || *offer != id || (!deck.empty() && deck.back() == place))
                continue;
            deck.push_back(place);
            alone[place] = {alone[place].total + draw.advantage, alone[place].count + 1};
        }
    }
    std::vector<Sum> together(offers.size() * offers.size());
    for (std::size_t index = 0; index < decks.size(); ++index) {
        const auto& deck = decks[index];
        for (std::size_t first = 0; first < deck.size(); ++first) {
            const double rest = draws[index].advantage - alone[deck[first]].total / alone[deck[first]].count;
            for (std::size_t second = first + 1; second < deck.size(); ++second) {
                Sum& sum = together[deck[first] * offers.size() + deck[second]];
                sum = {sum.total + rest - alone[deck[second]].total / alone[deck[second]].count, sum.count + 1};
            }
        }
    }
    // A few imagined matches with no effect keep one lucky match from making a pair.
    constexpr double imagined = 10;
    std::vector<std::pair<double, std::size_t>> pairs;
    for (std::size_t pair = 0; pair < together.size(); ++pair) {
        if (const double clarity = together[pair].total / std::sqrt(together[pair].count + imagined);
            clarity > clearPair)
            pairs.emplace_back(clarity, pair);
    }
    std::ranges::sort(pairs, std::greater());
    pairs.resize(std::min(pairs.size(), mostPairs));
    std::vector<Theme> themes;
    themes.reserve(pairs.size());
    for (const auto& [clarity, pair] : pairs)
        themes.push_back({{offers[pair / offers.size()], offers[pair % offers.size()]}, {}});
    return themes;
}

Recipe themed(Recipe recipe, const Theme& theme)
{
    constexpr double coreWeight = 6;
    constexpr double partnerWeight = 3;
    recipe.loosen(Recipe::openSpread);
    // Partners that fit in a deck all together are as good as a core.
    const bool isSmall = theme.partners.size() <= mostCoreCards;
    for (const engine::CardId card : theme.partners) {
        if (!std::ranges::count(theme.core, card))
            recipe.favour(card, SwapLimits::usualCopies, isSmall ? coreWeight : partnerWeight);
    }
    for (const engine::CardId card : theme.core)
        recipe.favour(card, SwapLimits::usualCopies, coreWeight);
    return recipe;
}

} // namespace everzone::lab
