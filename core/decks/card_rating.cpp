#include "core/decks/card_rating.h"

#include "core/decks/deck_stats.h"

#include <algorithm>
#include <cmath>

namespace everzone {
namespace {

double strengthOfValues(const Card& card)
{
    const double sum = strengthOf({card.attack, card.defence, card.range});
    if (card.kind != Kind::Support || card.applies == Applies::Army)
        return sum;
    return card.applies == Applies::Each ? unitsInArmy * sum : -sum;
}

/// The leader is in every hand, as a card with this many copies nearly is.
std::vector<Copies> withLeader(std::vector<Copies> army, const Card* leader)
{
    constexpr int asIfCopies = 5;
    if (leader)
        army.push_back({leader, asIfCopies});
    return army;
}

} // namespace

CardRating::CardRating(const Deck& deck, const Catalogue& catalogue)
{
    const std::vector<Copies> army = armyDeckOf(deck, catalogue);
    m_abilities = AbilityRating(withLeader(army, leaderOf(deck, catalogue)));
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
    return std::sqrt(use) * std::max(least, strengthOfValues(card) + m_abilities.of(card)) /
           (card.resources + placeInHand) / (1 + crowdingWeight * crowding);
}

} // namespace everzone
