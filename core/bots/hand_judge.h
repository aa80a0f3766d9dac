#pragma once

#include "core/bots/outlook.h"

namespace everzone::bots {

/// Compares a hand with what a mulligan would bring, for one battle. To be quick, it gives each point of attack,
/// defence and range a fixed price, taken from the outlook, and values a hand by its dearest army.
class HandJudge {
public:
    HandJudge(const engine::View& view, const DeckProfile& profile);

    int battle() const { return m_battle; }
    /// Whether the cards, in hand or deployed, are as good as one fewer from the deck can be expected to be.
    bool likes(const engine::Holding& holding) const;

private:
    float priceOf(const engine::Card& card) const;
    float priceOfBestArmy(const engine::Holding& holding) const;
    bool newHandBeats(float price, int cards) const;

    int m_battle;
    int m_limit;
    std::array<LikelyValues, 5> m_prices; ///< By role.
    float m_enough;                       ///< No better hand would do any more good.

    /// For each kind of card in the deck: its price and its resources, times the chance that a drawn card is of that
    /// kind and of use here.
    DeckProfile::Column m_pricePerDraw;
    DeckProfile::Column m_resourcesPerDraw;
    int m_kindCount;
    float m_usableResources;
    float m_leaderPrice = 0;
    float m_leaderResources = 0;
};

} // namespace everzone::bots
