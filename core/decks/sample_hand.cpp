#include "core/decks/sample_hand.h"

#include "core/engine/setup.h"

#include <algorithm>

namespace everzone {

SampleHand::SampleHand(const Deck& deck, const Catalogue& catalogue, engine::Seed seed)
    : m_leader(leaderOf(deck, catalogue)), m_army(armyDeckOf(deck, catalogue)), m_random(seed)
{
    dealAgain();
}

int SampleHand::unitsFor(Terrain terrain) const
{
    const auto fights = [terrain](const Card* card) {
        return card && card->isUnit() && card->terrain.testFlag(terrain);
    };
    return int(std::ranges::count_if(m_hand, fights)) + (fights(m_leader) ? 1 : 0);
}

void SampleHand::mulligan()
{
    if (!canMulligan())
        return;
    const int cards = int(m_hand.size()) - 1;
    m_hand.clear();
    ++m_mulligans;
    draw(cards);
}

void SampleHand::dealAgain()
{
    m_hand.clear();
    m_mulligans = 0;
    shuffleInAllButHand();
    draw(std::min(engine::handSize, m_undrawnCount));
}

void SampleHand::draw(int cards)
{
    for (int drawn = 0; drawn < cards; ++drawn) {
        if (m_undrawnCount == 0)
            shuffleInAllButHand();
        int place = m_random.below(m_undrawnCount--);
        auto copies = m_undrawn.begin();
        for (; place >= copies->count; ++copies)
            place -= copies->count;
        --copies->count;
        m_hand.push_back(copies->card);
    }
}

void SampleHand::shuffleInAllButHand()
{
    m_undrawn = m_army;
    m_undrawnCount = 0;
    for (auto& [card, count] : m_undrawn) {
        count -= int(std::ranges::count(m_hand, card));
        m_undrawnCount += count;
    }
}

} // namespace everzone
