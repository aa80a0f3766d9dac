#pragma once

#include "core/bots/likely_values.h"

#include <array>
#include <span>

namespace everzone::bots {

/// What a bot needs to know of a deck list, worked out once a match.
class DeckProfile {
public:
    /// A deck with more kinds of card than this is judged by an even sample of its cards.
    static constexpr int maxKinds = 32;
    static constexpr int terrainCount = 3;
    using Column = std::array<float, maxKinds>;

    /// The army deck's cards, with each run of copies as one kind. An `enemy` support is entered as what it does for
    /// its owner: taking a point off the enemy's defence is as good as a point of attack.
    struct Kinds {
        int count = 0;
        Column resources{};
        Column attack{};
        Column defence{};
        Column range{};
        Column forEach{};  ///< 1 or 0.
        Column forEnemy{}; ///< 1 or 0.
        /// That a drawn card is of this kind and can be counted on there.
        std::array<Column, terrainCount> chances{};
        Column shares{}; ///< Of the army deck.
        std::array<engine::Card, maxKinds> cards{};
        /// A bit for each kind.
        unsigned units = 0;
        std::array<unsigned, terrainCount> suiting{};
    };
    struct UsualArmy {
        LikelyValues values;
        float units;
    };

    explicit DeckProfile(std::span<const engine::Card> deck);

    const Kinds& kinds() const { return m_kinds; }
    /// The army that an ordinary hand of this deck fields there.
    UsualArmy usualArmy(const engine::Location& location, engine::Options options) const;
    /// How much of the location's resources the deck's common cards, and a leader of this cost, can fill exactly: units
    /// that all cost 2 never use the last of 7.
    int usableResources(const engine::Location& location, int leaderResources) const;

private:
    /// Of the units that can fight on one terrain.
    struct Means {
        LikelyValues unit{};
        float resources = 0;
        float inHand = 0;
    };

    void addKind(const engine::Card& card, float share);

    Kinds m_kinds;
    std::array<Means, terrainCount> m_byTerrain{};
};

} // namespace everzone::bots
