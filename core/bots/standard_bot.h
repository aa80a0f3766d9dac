#pragma once

#include "core/bots/hand_judge.h"

namespace everzone::bots {

/// Looks one clash ahead, against an estimate of each enemy's army. Its move depends on the view alone.
class StandardBot {
public:
    explicit StandardBot(std::span<const engine::Card> ownDeck) : m_profile(ownDeck) {}

    engine::Move choose(const engine::View& view);
    const DeckProfile& profile() const { return m_profile; }

private:
    bool wantsMulligan(const engine::View& view);

    DeckProfile m_profile;
    std::optional<HandJudge> m_judge; ///< Kept from one mulligan to the next.
};

} // namespace everzone::bots
