#pragma once

#include "core/engine/view.h"

namespace everzone::engine {

/// The rest of one battle as a seat imagines it: a State made of what its view shows, with the hidden cards supplied by
/// the caller. The state ends with this battle, unless it is given later ones. In a step that is taken together, those
/// who have already chosen choose again.
class Guess {
public:
    explicit Guess(const View& view);
    Guess(const Guess&) = delete;
    Guess& operator=(const Guess&) = delete;

    /// Holds as long as the Guess does, and so do its copies.
    const State& state() const { return m_state; }

    /// How many cards another seat has in hand and face down.
    int hiddenCount(int seat) const { return m_counts[seat].hand + m_counts[seat].faceDown; }
    /// Gives another seat hiddenCount() cards, the face-down ones first. A leader must be the very first.
    void setHidden(int seat, std::span<const Card> cards);
    /// How many cards another seat has in its army deck and retreat pile, which only abilities can reach.
    int pileCount(int seat) const { return m_counts[seat].deck + m_counts[seat].retreat; }
    /// Gives another seat pileCount() cards, the army deck's first. Until then those piles are empty.
    void setPiles(int seat, std::span<const Card> cards);
    /// Puts the viewer's own army deck in a new order.
    void shuffleOwnDeck(Random& random) { shuffleDeck(m_seat, random); }
    void shuffleDeck(int seat, Random& random);
    /// Lets the match go on through these battles, which must be no more than it has left. Each seat then needs piles.
    void setLaterBattles(std::span<const Location> battles);

private:
    void keepOnlyWhatIsShown(int seat, const View& view);
    int put(int seat, Card card, DeckIndex index);

    int m_seat;
    Setup m_setup;
    State m_state;
    std::array<Counts, maxSeats> m_counts{};
    /// For each other seat, the places in its deck list that imagined cards can take.
    std::array<std::vector<DeckIndex>, maxSeats> m_vacant;
};

} // namespace everzone::engine
