#pragma once

#include "core/engine/small_set.h"

#include <cstdint>

namespace everzone::engine {

/// What the engine is waiting for. Drawing, turning up the location, strikes and retreats need no decision.
enum class Step : std::uint8_t { Mulligan, Deployment, Activation, Deactivation, Support, Target, Surrender, Over };

enum class Action : std::uint8_t { Mulligan, Keep, Deploy, Activate, Deactivate, Support, Target, Stay, Surrender };

struct Move {
    int seat = 0;
    Action action = Action::Keep;
    SlotSet cards;  ///< For Deploy, Activate, Deactivate and Support.
    int target = 0; ///< A seat, for Target.

    bool operator==(const Move&) const = default;
};

/// Why a move is illegal.
enum class Refusal : std::uint8_t {
    None,
    MatchOver,
    WrongSeat,
    WrongStep,
    TooFewCardsToMulligan,
    NotInHand,
    NotOnTable,
    NotAUnit,
    NotActive,
    StillOverTheLimit,
    SeveralSupports,
    NotASupport,
    SupportNotAvailable, ///< It is neither in hand nor face down.
    WrongTerrain,
    OverTheLimit,
    NotATarget,
};

constexpr Step stepOf(Action action)
{
    switch (action) {
    case Action::Mulligan:
    case Action::Keep:
        return Step::Mulligan;
    case Action::Deploy:
        return Step::Deployment;
    case Action::Activate:
        return Step::Activation;
    case Action::Deactivate:
        return Step::Deactivation;
    case Action::Support:
        return Step::Support;
    case Action::Target:
        return Step::Target;
    case Action::Stay:
    case Action::Surrender:
        break;
    }
    return Step::Surrender;
}

constexpr bool carriesCards(Action action)
{
    return action >= Action::Deploy && action <= Action::Support;
}

} // namespace everzone::engine
