#include "core/decks/card_rating.h"

#include "core/decks/deck_stats.h"

#include <algorithm>
#include <cmath>

namespace everzone {
namespace {

/// The longer range strikes first, and an army that is destroyed then never strikes: so range weighs most.
double strengthOf(const Card& card)
{
    constexpr double rangeWeight = 3;
    constexpr double unitsInArmy = 2.5;
    const double sum = card.attack + card.defence + rangeWeight * card.range;
    if (card.kind != Kind::Support || card.applies == Applies::Army)
        return sum;
    return card.applies == Applies::Each ? unitsInArmy * sum : -sum;
}

} // namespace

CardRating::CardRating(const Deck& deck, const Catalogue& catalogue)
{
    const std::vector<Copies> army = armyDeckOf(deck, catalogue);
    for (const auto& [card, count] : army) {
        if (card->kind == Kind::Unit) {
            m_units += count;
            m_unitsByResources[card->resources] += count;
        }
    }
    constexpr double leastShare = 0.25;
    for (const auto& [location, count] : battleDeckOf(deck, catalogue)) {
        const double share = double(unitsFitFor(*location, army)) / std::max(1, m_units);
        m_battles.push_back({location, count / (leastShare + share)});
    }
}

double CardRating::of(const Card& card) const
{
    constexpr double least = 0.01;
    // A hand holds few cards, so each takes a little more than its resources.
    constexpr double placeInHand = 0.75;
    constexpr double crowdingWeight = 0.5;
    double use = least;
    for (const Battle& battle : m_battles)
        use += isFitFor(card, *battle.location) ? battle.need : 0;
    const double crowding =
        card.kind == Kind::Unit ? double(m_unitsByResources.value(card.resources)) / std::max(1, m_units) : 0;
    // Only the best few cards of a hand are fielded, so fitting twice the battles is not worth twice the strength.
    return std::sqrt(use) * std::max(least, strengthOf(card)) / (card.resources + placeInHand) /
           (1 + crowdingWeight * crowding);
}

} // namespace everzone
