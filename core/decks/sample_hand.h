#pragma once

#include "core/decks/deck_stats.h"
#include "core/engine/random.h"

namespace everzone {

/// A first hand from a deck, and its mulligans as the rules have them. It holds while the catalogue does.
class SampleHand {
public:
    SampleHand(const Deck& deck, const Catalogue& catalogue, engine::Seed seed);

    /// Null if the deck has none.
    const Card* leader() const { return m_leader; }
    /// In the order drawn, the leader aside.
    const std::vector<const Card*>& cards() const { return m_hand; }
    int mulligans() const { return m_mulligans; }
    /// The units in hand that can fight there, the leader among them.
    int unitsFor(Terrain terrain) const;

    bool canMulligan() const { return m_hand.size() >= 2; }
    /// Discards the hand to the retreat pile and draws one card fewer.
    void mulligan();
    /// Shuffles everything back and draws a first hand.
    void dealAgain();

private:
    void draw(int cards);
    void shuffleInAllButHand();

    const Card* m_leader;
    std::vector<Copies> m_army;
    std::vector<Copies> m_undrawn;
    int m_undrawnCount = 0;
    std::vector<const Card*> m_hand;
    int m_mulligans = 0;
    engine::Random m_random;
};

} // namespace everzone
