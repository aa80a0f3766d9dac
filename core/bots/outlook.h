#pragma once

#include "core/bots/abilities/appraisal.h"
#include "core/bots/deck_profile.h"
#include "core/bots/group.h"
#include "core/engine/view.h"

namespace everzone::bots {

/// What the supports in play, and perhaps one more, do to any group of units.
struct Backing {
    LikelyValues once{};
    LikelyValues perUnit{};
    LikelyValues onEnemies{};

    void add(const engine::Card& support, engine::Options options);
    /// Holding::armyOf() in a form that is quick for thousands of groups; a property test holds the two equal.
    LikelyValues armyOf(Group group) const
    {
        return atLeastZero(LikelyValues::of({group.attack(), group.defence(), group.range()}) + once +
                           perUnit * static_cast<float>(group.count()));
    }
};

/// What rides on a clash besides the army's own values. Worths are the seat's, in command points.
struct Stakes {
    LikelyValues onEnemies{};
    bool risksLeader = false;
    float certain = 0;
    float ifWeHit = 0;
    float ifTheyHit = 0;
    float ifWeMiss = 0;
    float ifTheyMiss = 0;
    float ownPoints = 0;   ///< Gained before the first strike.
    float takenPoints = 0; ///< From the enemy, at the same time.
    float ownShield = 0;
    float enemyShield = 0; ///< Below 0, like all that is bad for the seat.
};

/// What a seat expects of its enemies in the coming clash, and so what an army of its own is worth: the command points
/// that it is expected to take, less those that it lets through and the cards that it risks.
class Outlook {
public:
    Outlook(const engine::View& view, const DeckProfile& profile);

    /// Adds each group's worth to `worths`. Both arrays must reach up to a multiple of `lanes`.
    void weigh(const Group* groups, int count, const Backing& backing, float* worths) const;
    float worthOf(Group group, const Backing& backing) const;
    float worthOf(LikelyValues army, const Stakes& stakes) const;
    /// What one more point of each value is worth to an army that is about like this one. Attack always has some price.
    LikelyValues pricesAround(LikelyValues army) const;
    float worthOfNoArmy() const;
    /// False if no enemy has a card left to fight with.
    bool isThreatened() const;

    /// What an ordinary hand of the seat's deck fields here.
    LikelyValues usualArmy() const { return m_usual.values; }
    float leaderWorth() const { return m_leaderWorth; }
    /// For the view that the outlook was made from.
    Appraisal appraisalFor(const engine::View& view) const;

private:
    struct Foe {
        LikelyValues mean;
        LikelyValues variance;
        float presence; ///< 1, or 0 where there can be no army.
        float points;
    };
    struct Duel;

    static Foe foeAt(int seat, const engine::View& view, LikelyValues prior);
    Duel duelWith(const Foe& foe, LikelyValues onEnemies) const;
    std::span<const Foe> foes() const { return {m_foes.data(), m_foeCount}; }

    DeckProfile::UsualArmy m_usual;
    std::array<Foe, engine::maxSeats - 1> m_foes;
    std::size_t m_foeCount = 0;
    float m_sharePerFoe;
    float m_points;
    float m_leaderWorth;
};

/// How many battles will probably follow this one, given the points that the two closest rivals have left.
float battlesToCome(int battlesLeft, int points, int rivalPoints);

/// The most command points that any other side has.
int bestRivalPoints(const engine::View& view);

} // namespace everzone::bots
