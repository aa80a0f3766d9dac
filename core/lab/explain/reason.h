#pragma once

#include "core/cards/card.h"
#include "core/lab/estimate.h"

namespace everzone::lab {

/// A figure of play that can tell why one deck does better than another.
enum class Gauge {
    BattlesLost,     ///< Of those on one terrain.
    NoUnit,          ///< Of the first hands on one terrain: those with no unit that can fight, the leader aside.
    Ground,          ///< The share of the battles that are on one terrain, where the deck is at its best or worst.
    StrikesFirst,    ///< Of the clashes between two armies.
    BreaksThrough,   ///< Of the deck's strikes at an army.
    Withstands,      ///< Of the strikes at the deck's army.
    UnusedResources, ///< In a battle's first clash.
    AbilityPoints,   ///< In a match: the lead in command points that abilities give.
    Mulligans,       ///< Of the battles: those with any.
    LeaderFalls,     ///< Of the matches.
    DamageDealt,     ///< In a battle.
    DamageTaken,
    MatchUp, ///< The score against one opponent.
};

/// A gauge that has clearly moved the right way, on the very matches that measured the score.
struct Reason {
    Gauge gauge = Gauge::BattlesLost;
    Terrain terrain = Terrain::Land; ///< For the first three gauges.
    int opponent = 0;                ///< For a match-up.
    Estimate before;
    Estimate after;

    bool operator==(const Reason&) const = default;
};

} // namespace everzone::lab
