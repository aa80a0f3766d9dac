#pragma once

#include "core/engine/ability_terms.h"
#include "core/engine/pile.h"
#include "core/engine/small_set.h"

#include <cstdint>

namespace everzone::engine {

/// What the engine is waiting for. Drawing, turning up the location, strikes and retreats need no decision.
enum class Step : std::uint8_t {
    Mulligan,
    Deployment,
    Activation,
    Deactivation,
    Support,
    Target,
    Surrender,
    Over,
    Choice,  ///< An ability needs cards chosen.
    Consent, ///< An ability with `may` needs a yes or a no.
};

enum class Action : std::uint8_t {
    Mulligan,
    Keep,
    Deploy,
    Activate,
    Deactivate,
    Support,
    Target,
    Stay,
    Surrender,
    Choose,
    Accept,
    Decline,
    /// The seat to move may make these in any step but Target, Choice and Consent. A step that is taken together then
    /// begins again.
    MoveByHand,
    DrawByHand,
    PointsByHand,
    ModifyByHand,
};

/// What a move by hand does to the seat that is its target. Numbers are from -99 to 99.
struct ByHand {
    Zone to = Zone::Fallen;  ///< For MoveByHand, as in a `move` ability. Of another seat's cards, only open ones.
    std::int16_t amount = 0; ///< For DrawByHand and PointsByHand.
    std::int16_t attack = 0; ///< This and the rest for ModifyByHand.
    std::int16_t defence = 0;
    std::int16_t range = 0;
    Until until = Until::Turn;

    bool operator==(const ByHand&) const = default;
};

struct Move {
    int seat = 0;
    Action action = Action::Keep;
    SlotSet cards;  ///< For Deploy, Activate, Deactivate and Support.
    int target = 0; ///< A seat, for Target and the moves by hand.
    Pile picks;     ///< For Choose and MoveByHand: in the deck list of the player whose cards they are.
    ByHand byHand;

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
    Forbidden,  ///< An ability forbids that support or surrender.
    NotOffered, ///< A card is not among those that can be chosen, or moved by hand.
    WrongNumberOfCards,
    CannotPay,
    NotByHandNow,
    NotInBattle,
    AmountOutOfBounds,
    CannotGoThere,
    NoRoom,
};

constexpr bool isByHand(Action action)
{
    return action >= Action::MoveByHand;
}

/// Over for a move by hand, which has no step of its own.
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
        return Step::Surrender;
    case Action::Choose:
        return Step::Choice;
    case Action::Accept:
    case Action::Decline:
        return Step::Consent;
    default:
        return Step::Over;
    }
}

constexpr bool carriesCards(Action action)
{
    return action >= Action::Deploy && action <= Action::Support;
}

} // namespace everzone::engine
