#pragma once

#include "core/bots/standard_bot.h"
#include "core/engine/guess.h"

#include <limits>
#include <vector>

namespace everzone::bots {

/// Of a card or a location that is only imagined, so that it has no abilities.
inline constexpr engine::CardId noId = std::numeric_limits<engine::CardId>::max();

/// Guesses another seat's hidden cards from those that it has shown, filled out with the viewer's own deck list.
class HandGuesser {
public:
    /// Where the seat's deck seems unlike the viewer's, each card shown counts as `weightOfShown` of the viewer's.
    HandGuesser(const engine::View& view, int seat, int weightOfShown = 8);

    int seat() const { return m_seat; }
    /// Plays the seat in a guess.
    StandardBot& bot() { return m_bot; }
    /// Gives the seat fresh hidden cards that fit what it has done in this battle.
    void deal(engine::Guess& guess, engine::Random& random);
    /// Gives it an army deck and a retreat pile the first time, and a new order of that deck every time.
    void dealPiles(engine::Guess& guess, engine::Random& random);
    /// Makes the next dealPiles() guess the cards anew.
    void forgetPiles() { m_hasPiles = false; }

private:
    void dealAny(engine::Guess& guess, engine::Random& random) const;
    bool isPlausible(const engine::View& view);

    int m_seat;
    engine::Step m_step;
    engine::Location m_location;
    bool m_hasFought;
    std::vector<engine::Card> m_pool; ///< Each card as often as it is likely; no leader.
    std::optional<engine::Card> m_hiddenLeader;
    engine::Cards m_glimpsed;
    bool m_hasPiles = false;
    StandardBot m_bot;
    std::optional<HandJudge> m_judge;
};

} // namespace everzone::bots
