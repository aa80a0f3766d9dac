#include "core/decks/odds.h"

#include "core/engine/setup.h"

#include <algorithm>
#include <map>

namespace everzone {
namespace {

/// The chance of each way that the wanted cards can lie, as cards are drawn one by one.
class Draws {
public:
    Draws(int deckSize, int wanted) : m_all(deckSize), m_wanted(wanted), m_left(deckSize), m_ways{{{wanted, 0}, 1.0}} {}

    void drawHand(int cards)
    {
        for (int inHand = 0; inHand < cards; ++inHand) {
            if (m_left == 0)
                reshuffle(inHand);
            Ways next;
            for (const auto& [way, chance] : m_ways) {
                const auto [inDeck, held] = way;
                if (inDeck > 0)
                    next[{inDeck - 1, held + 1}] += chance * inDeck / m_left;
                if (inDeck < m_left)
                    next[way] += chance * (m_left - inDeck) / m_left;
            }
            m_ways = std::move(next);
            --m_left;
        }
    }

    /// Gives the chance of the hands that are good enough, and discards the others.
    double keepFrom(int atLeast)
    {
        double kept = 0;
        Ways discarded;
        for (const auto& [way, chance] : m_ways)
            (way.second >= atLeast ? kept : discarded[{way.first, 0}]) += chance;
        m_ways = std::move(discarded);
        return kept;
    }

private:
    using Ways = std::map<std::pair<int, int>, double>; ///< By the wanted cards in the deck and in hand.

    void reshuffle(int inHand)
    {
        Ways next;
        for (const auto& [way, chance] : m_ways)
            next[{m_wanted - way.second, way.second}] += chance;
        m_ways = std::move(next);
        m_left = m_all - inHand;
    }

    int m_all;
    int m_wanted;
    int m_left;
    Ways m_ways;
};

} // namespace

double chanceOfAtLeast(int deckSize, int wanted, int draws, int atLeast)
{
    draws = std::min(draws, deckSize);
    // A certainty is exactly 1, which a sum of fractions might miss.
    if (draws - (deckSize - wanted) >= atLeast || atLeast <= 0)
        return 1;
    Draws hand(deckSize, wanted);
    hand.drawHand(draws);
    return std::min(1.0, hand.keepFrom(atLeast));
}

std::vector<HandOdds> oddsByMulligan(int deckSize, int wanted, int atLeast)
{
    std::vector<HandOdds> odds;
    Draws hands(deckSize, wanted);
    double byNow = 0;
    for (int cards = std::min(engine::handSize, deckSize); cards >= 1; --cards) {
        hands.drawHand(cards);
        const double chance = chanceOfAtLeast(deckSize, wanted, cards, atLeast);
        byNow = std::clamp(byNow + hands.keepFrom(atLeast), chance, 1.0);
        odds.push_back({cards, chance, byNow});
    }
    return odds;
}

} // namespace everzone
