#include "core/decks/ability_rating.h"

#include "core/decks/engine_cards.h"

namespace everzone {
namespace {

using engine::Effect;
using engine::When;
using engine::Who;

constexpr double perUnit = 8;
constexpr double perCommandPoint = 2;
constexpr double smallFavour = 1;

double signFor(Who who)
{
    return who == Who::Own ? 1 : -1;
}

/// How much of a card's strength is at hand there.
double useIn(engine::Zone zone)
{
    constexpr std::array<double, engine::zoneCount> uses{1, 0.2, 0.7, 0, 0.1, 0.2, 0.05, 0.05};
    return uses[static_cast<std::size_t>(zone)];
}

double worthOf(const engine::Transfer& transfer)
{
    const auto from = static_cast<engine::Zone>(std::countr_zero(transfer.cards.zones));
    const double cards =
        transfer.count == engine::allCards ? unitsInArmy : std::min<double>(transfer.count, unitsInArmy);
    const bool mayFindNone = transfer.cards.who == Who::Enemy && transfer.cards.isNarrow();
    return signFor(transfer.cards.who) * (useIn(transfer.to) - useIn(from)) * perUnit * cards * (mayFindNone ? 0.5 : 1);
}

double worthOfOneAct(const engine::Ability& ability)
{
    switch (ability.effect) {
    case Effect::Modify:
        return signFor(ability.who) * strengthOf(ability.values);
    case Effect::Shield:
    case Effect::Resources:
        return signFor(ability.who) * ability.amount;
    case Effect::Cost:
        return -signFor(ability.cards().who) * ability.amount * (ability.goesWithItsCard() ? perUnit / 3 : 1);
    case Effect::Points:
        return signFor(ability.who) * ability.amount * perCommandPoint;
    case Effect::Draw:
        return signFor(ability.who) * ability.amount * useIn(engine::Zone::Hand) * perUnit;
    case Effect::Move:
        return worthOf(ability.transfer);
    case Effect::Forbid:
        return -signFor(ability.who) * smallFavour;
    case Effect::Silence:
    case Effect::Look:
        return -signFor(ability.cards().who) * smallFavour;
    default:
        return signFor(ability.cards().who) * smallFavour;
    }
}

} // namespace

double strengthOf(engine::Values values)
{
    // The longer range strikes first, and an army that is destroyed then never strikes: so range weighs most.
    constexpr double rangeWeight = 3;
    return values.attack + values.defence + rangeWeight * values.range;
}

AbilityRating::AbilityRating(const std::vector<Copies>& army)
{
    const double share = (unitsInArmy + 1) / std::max(1, copiesIn(army));
    for (const auto& [card, count] : army) {
        m_army.push_back({engineCard(*card, 0), m_compiler.withAllTypes(*card), count * share});
        m_hasAbilities = m_hasAbilities || !card->abilities.isEmpty();
    }
}

double AbilityRating::countOf(const engine::Choice& choice) const
{
    if (choice.who == Who::Enemy || m_army.empty())
        return choice.isNarrow() ? 1 : unitsInArmy;
    if (choice.which == engine::Which::Self)
        return 1;
    const bool unitsOnly = choice.zones == bitOf(engine::Zone::Active);
    double count = 0;
    for (const Entry& entry : m_army)
        count +=
            (entry.card.isUnit() || !unitsOnly) && fits(choice, entry.card, entry.traits, false) ? entry.inArmy : 0;
    return count;
}

double AbilityRating::worthOf(const engine::Ability& ability, const Entry* newcomer) const
{
    const auto count = [&](const engine::Choice& choice) {
        return countOf(choice) +
               (newcomer && choice.who == Who::Own && fits(choice, newcomer->card, newcomer->traits, false));
    };
    double worth = worthOfOneAct(ability) * (ability.per ? count(*ability.per) : 1);
    if (ability.may)
        worth = std::max(0.0, worth - ability.pointsToPay * perCommandPoint +
                                  (ability.cardsToPay ? everzone::worthOf(*ability.cardsToPay) / 2 : 0));
    if (ability.when == When::OtherEnters || ability.when == When::OtherFalls)
        worth *= std::min(1.0, count(ability.of));
    if (ability.effect == Effect::Cost || ability.effect == Effect::AnyTerrain || ability.effect == Effect::Endure)
        worth *= count(ability.cards());
    for (const auto& [cards, span] : ability.counted) {
        const double usual = count(cards);
        worth /= 1 + 2 * std::max({0.0, span.least - usual, usual - span.most});
    }
    const bool isAfterTheClash = ability.when >= When::Hits && ability.when != When::OtherEnters;
    const bool isSometimes = !ability.turn.has(1) || ability.points != engine::anyNumber;
    return worth * std::popcount(ability.terrains) / 3 * (isAfterTheClash ? 0.4 : 1) * (isSometimes ? 0.4 : 1);
}

double AbilityRating::of(const Card& card) const
{
    if (card.abilities.isEmpty() && !m_hasAbilities)
        return 0;
    const Entry newcomer{engineCard(card, 0), AbilityCompiler(m_compiler).withAllTypes(card), 1};
    double worth = 0;
    for (const engine::Ability& ability : newcomer.traits.abilities)
        worth += worthOf(ability);
    for (const Entry& entry : m_army) {
        for (const engine::Ability& ability : entry.traits.abilities)
            worth += entry.inArmy * (worthOf(ability, &newcomer) - worthOf(ability));
    }
    return worth;
}

} // namespace everzone
