#pragma once

#include "core/cards/ability.h"

#include <span>

/// Which parts each trigger and effect takes. The files, the checks, the sentences and the menus all go by this.
namespace everzone {

inline constexpr int maxAbilityAmount = 99; ///< Either side of 0.
inline constexpr int maxTopCards = 30;
/// Where "or more" ends.
inline constexpr int openSpanEnd = 99;
inline constexpr std::array moveDestinations{engine::Zone::Hand, engine::Zone::FaceDown, engine::Zone::Inactive,
                                             engine::Zone::Retreat, engine::Zone::Fallen};

/// "So much or more" and "so much or less".
constexpr engine::Span spanFrom(int least)
{
    return {least, openSpanEnd};
}
constexpr engine::Span spanUpTo(int most)
{
    return {most < 0 ? -openSpanEnd : 0, most};
}

enum class AbilityPart : quint16 {
    Of = 1 << 0,
    May = 1 << 1, ///< And `pay`.
    Who = 1 << 2,
    Amount = 1 << 3,
    Values = 1 << 4, ///< Attack, defence and range.
    Per = 1 << 5,
    Until = 1 << 6,
    Bans = 1 << 7,
    Cards = 1 << 8,
    Movement = 1 << 9, ///< To, count, pick and top.
};
Q_DECLARE_FLAGS(AbilityParts, AbilityPart)
Q_DECLARE_OPERATORS_FOR_FLAGS(AbilityParts)

/// What a choice of cards is for, which decides the keys that it can have.
enum class ChoiceUse : quint8 {
    Counted,     ///< In a condition or a `per`: a hidden zone only whole.
    Watched,     ///< `of`: no zones and no `which`.
    Moved,       ///< Any.
    Paid,        ///< Own.
    Anywhere,    ///< No zones.
    OwnAnywhere, ///< Own, and no zones.
    Seen,        ///< The enemies' hand or face-down cards, whole.
};

struct TriggerShape {
    engine::When when;
    bool onArmyCards;
    bool onLocations;
    bool watchesOthers = false;
    bool canLastATurn = false;
};

struct EffectShape {
    engine::Effect effect;
    bool canHold; ///< With `always`.
    bool canFire;
    AbilityParts parts;
    int leastAmount = -maxAbilityAmount;
    ChoiceUse cardsUse = ChoiceUse::Anywhere;
};

std::span<const TriggerShape> allTriggers();
std::span<const EffectShape> allEffects();
const TriggerShape& shapeOf(engine::When when);
const EffectShape& shapeOf(engine::Effect effect);

bool isLocationKind(Kind kind);
bool canHaveTrigger(Kind kind, engine::When when);
bool goTogether(engine::When when, engine::Effect effect);
AbilityParts partsOf(engine::When when, engine::Effect effect);
engine::Until defaultUntil(engine::When when, engine::Effect effect);

bool takesZones(ChoiceUse use);
/// The one side that such a choice can name, if it can't name both.
std::optional<engine::Who> onlySide(ChoiceUse use);
/// Whether the choice can say more than whose cards and where.
bool takesFilters(ChoiceUse use, engine::ZoneBits zones);
bool takesWhich(ChoiceUse use, const CardChoice& choice, std::optional<Kind> kind);
bool hasFilters(const CardChoice& choice);

/// With every part that its trigger and effect don't take back at its default.
Ability withoutStrayParts(const Ability& ability);

} // namespace everzone
