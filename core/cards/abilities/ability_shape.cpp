#include "core/cards/abilities/ability_shape.h"

namespace everzone {

using namespace engine;

namespace {

using Part = AbilityPart;

constexpr std::array<TriggerShape, 9> triggers{{
    {.when = When::Always, .onArmyCards = true, .onLocations = true},
    {.when = When::BattleStart, .onArmyCards = false, .onLocations = true},
    {.when = When::Enters, .onArmyCards = true, .onLocations = false, .canLastATurn = true},
    {.when = When::EachTurn, .onArmyCards = true, .onLocations = true, .canLastATurn = true},
    {.when = When::Hits, .onArmyCards = true, .onLocations = true},
    {.when = When::Withstands, .onArmyCards = true, .onLocations = true},
    {.when = When::Falls, .onArmyCards = true, .onLocations = false},
    {.when = When::OtherEnters, .onArmyCards = true, .onLocations = true, .watchesOthers = true, .canLastATurn = true},
    {.when = When::OtherFalls, .onArmyCards = true, .onLocations = true, .watchesOthers = true},
}};

constexpr EffectShape holding(Effect effect, AbilityParts parts, ChoiceUse use = ChoiceUse::Anywhere)
{
    return {effect, true, false, parts, -maxAbilityAmount, use};
}

constexpr EffectShape fired(Effect effect, AbilityParts parts, ChoiceUse use = ChoiceUse::Anywhere)
{
    return {effect, false, true, parts, -maxAbilityAmount, use};
}

constexpr EffectShape neverNegative(EffectShape shape)
{
    shape.leastAmount = 0;
    return shape;
}

constexpr std::array<EffectShape, 13> effects{{
    {Effect::Modify, true, true, Part::Who | Part::Values | Part::Per},
    neverNegative(holding(Effect::Shield, Part::Amount | Part::Per)),
    holding(Effect::Resources, Part::Who | Part::Amount | Part::Per),
    holding(Effect::Cost, Part::Cards | Part::Amount | Part::Per),
    holding(Effect::AnyTerrain, Part::Cards),
    fired(Effect::Points, Part::Who | Part::Amount | Part::Per),
    neverNegative(fired(Effect::Draw, Part::Who | Part::Amount | Part::Per)),
    fired(Effect::Move, Part::Cards | Part::Movement, ChoiceUse::Moved),
    holding(Effect::Protect, Part::Cards, ChoiceUse::OwnAnywhere),
    holding(Effect::Endure, Part::Cards, ChoiceUse::OwnAnywhere),
    holding(Effect::Forbid, Part::Who | Part::Bans),
    holding(Effect::Silence, Part::Cards),
    fired(Effect::Look, Part::Cards, ChoiceUse::Seen),
}};

} // namespace

std::span<const TriggerShape> allTriggers()
{
    return triggers;
}

std::span<const EffectShape> allEffects()
{
    return effects;
}

const TriggerShape& shapeOf(When when)
{
    return triggers[static_cast<std::size_t>(when)];
}

const EffectShape& shapeOf(Effect effect)
{
    return effects[static_cast<std::size_t>(effect)];
}

bool isLocationKind(Kind kind)
{
    return kind == Kind::Location || kind == Kind::BaseLocation;
}

bool canHaveTrigger(Kind kind, When when)
{
    return isLocationKind(kind) ? shapeOf(when).onLocations : shapeOf(when).onArmyCards;
}

bool goTogether(When when, Effect effect)
{
    return when == When::Always ? shapeOf(effect).canHold : shapeOf(effect).canFire;
}

AbilityParts partsOf(When when, Effect effect)
{
    AbilityParts parts = shapeOf(effect).parts;
    parts.setFlag(Part::Of, shapeOf(when).watchesOthers);
    parts.setFlag(Part::May, when != When::Always);
    parts.setFlag(Part::Until, when != When::Always && effect == Effect::Modify);
    return parts;
}

Until defaultUntil(When when, Effect effect)
{
    return effect == Effect::Modify && shapeOf(when).canLastATurn ? Until::Turn : Until::Battle;
}

bool takesZones(ChoiceUse use)
{
    return use != ChoiceUse::Watched && use != ChoiceUse::Anywhere && use != ChoiceUse::OwnAnywhere;
}

std::optional<Who> onlySide(ChoiceUse use)
{
    if (use == ChoiceUse::Paid || use == ChoiceUse::OwnAnywhere)
        return Who::Own;
    return use == ChoiceUse::Seen ? std::optional(Who::Enemy) : std::nullopt;
}

bool takesFilters(ChoiceUse use, ZoneBits zones)
{
    return use != ChoiceUse::Seen && (use != ChoiceUse::Counted || (zones & openZones) != 0);
}

bool takesWhich(ChoiceUse use, const CardChoice& choice, std::optional<Kind> kind)
{
    return use != ChoiceUse::Watched && takesFilters(use, choice.zones) && choice.who == Who::Own &&
           !(kind && isLocationKind(*kind));
}

bool hasFilters(const CardChoice& choice)
{
    CardChoice whole;
    whole.who = choice.who;
    whole.zones = choice.zones;
    return choice != whole;
}

Ability withoutStrayParts(const Ability& ability)
{
    const AbilityParts parts = partsOf(ability.when, ability.effect);
    Ability kept;
    const auto keep = [&](Part part, auto... members) {
        if (parts.testFlag(part))
            ((kept.*members = ability.*members), ...);
    };
    kept.when = ability.when;
    kept.effect = ability.effect;
    kept.conditions = ability.conditions;
    keep(Part::Of, &Ability::of);
    keep(Part::May, &Ability::may, &Ability::pay);
    keep(Part::Who, &Ability::who);
    keep(Part::Amount, &Ability::amount);
    keep(Part::Values, &Ability::attack, &Ability::defence, &Ability::range);
    keep(Part::Per, &Ability::per);
    keep(Part::Until, &Ability::until);
    keep(Part::Bans, &Ability::bans);
    keep(Part::Cards, &Ability::cards);
    keep(Part::Movement, &Ability::to, &Ability::count, &Ability::pick, &Ability::pickBy, &Ability::top);
    if (kept.pick == Pick::Choice)
        kept.pickBy = Ability().pickBy;
    return kept;
}

} // namespace everzone
