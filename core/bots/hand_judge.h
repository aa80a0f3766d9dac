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
    struct Priced {
        float price;
        int resources;
        bool suits;
    };
    /// A kind of card in the deck whose abilities make it other than its numbers say.
    struct Gifted {
        engine::CardId id;
        Priced priced;
    };

    void appraiseAbilities(const engine::View& view, const Appraisal& appraisal, std::span<const engine::Card> cards);
    Priced priced(const engine::Card& card) const;
    float priceOfBestArmy(const engine::Holding& holding) const;
    float priceOfNewHand(const engine::Holding& holding, const DeckProfile::Kinds& kinds) const;

    int m_battle;
    int m_limit;
    engine::TerrainBits m_terrain;
    std::array<LikelyValues, 5> m_prices; ///< By role.
    float m_enough;                       ///< No better hand would do any more good.
    float m_newHand;
    std::size_t m_giftedCount = 0;
    std::array<Gifted, DeckProfile::maxKinds + 1> m_gifted;
};

} // namespace everzone::bots
