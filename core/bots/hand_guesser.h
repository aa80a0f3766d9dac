#pragma once

#include "core/bots/deck_profile.h"
#include "core/engine/guess.h"

#include <vector>

namespace everzone::bots {

/// Guesses another seat's hidden cards from those that it has shown, filled out with the viewer's own deck list.
class HandGuesser {
public:
    HandGuesser(const engine::View& view, int seat);

    int seat() const { return m_seat; }
    const DeckProfile& profile() const { return m_profile; }
    /// Gives the seat fresh hidden cards that fit what it has done in this battle.
    void deal(engine::Guess& guess, engine::Random& random) const;

private:
    void dealAny(engine::Guess& guess, engine::Random& random) const;
    bool isPlausible(const engine::Holding& holding) const;

    int m_seat;
    engine::Step m_step;
    engine::Location m_location;
    bool m_hasFought;
    std::vector<engine::Card> m_pool; ///< Each card as often as it is likely; no leader.
    std::optional<engine::Card> m_hiddenLeader;
    DeckProfile m_profile;
};

} // namespace everzone::bots
