#pragma once

#include "core/bots/deck_profile.h"
#include "core/engine/view.h"

namespace everzone::bots {

/// Armies to be weighed, value by value, so that the compiler can weigh several with each instruction.
struct ArmyBatch {
    static constexpr int lanes = 4;
    static constexpr int capacity = 32;
    using Column = std::array<float, capacity>;

    int size = 0;
    Column attack;
    Column defence;
    Column range;
    Column enemyAttack; ///< What its supports add to an enemy army.
    Column enemyDefence;
    Column enemyRange;
    Column stake; ///< What is lost with it, besides command points.
    Column worth; ///< The answer.
};

/// What a seat expects of its enemies in the coming clash, and so what an army of its own is worth.
class Outlook {
public:
    Outlook(const engine::View& view, const DeckProfile& profile);

    /// Fills in each army's worth: the command points that it is expected to take, less those that it lets through.
    void weigh(ArmyBatch& armies) const;
    /// The worth of fielding nothing.
    float worthOfNoArmy() const;
    float leaderWorth() const { return m_leaderWorth; }
    /// False if no enemy has a card left to fight with.
    bool isThreatened() const;

private:
    struct Foe {
        Estimate mean;
        Estimate spread;
        float presence; ///< The chance that there is an army at all.
        float points;
    };
    static Foe foeAt(int seat, const engine::View& view, Estimate prior);
    void addWorthAgainst(const Foe& foe, ArmyBatch& armies) const;

    std::array<Foe, engine::maxSeats - 1> m_foes;
    int m_foeCount = 0;
    float m_points;
    float m_leaderWorth;
};

/// How many battles will probably follow this one, given the points that the two closest rivals have left.
float battlesToCome(int battlesLeft, int points, int rivalPoints);

/// The most command points that any other side has.
int bestRivalPoints(const engine::View& view);

} // namespace everzone::bots
