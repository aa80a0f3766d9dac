#include "core/cards/abilities/ability_warnings.h"

#include "core/cards/abilities/ability_shape.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {

using namespace engine;

namespace {

struct AbilityWarnings {
    Q_DECLARE_TR_FUNCTIONS(AbilityWarnings)
};

constexpr int mostTurns = 20;
constexpr int mostOnACard = 99;

bool overlap(Span first, Span second)
{
    return first.least <= second.most && second.least <= first.most;
}

/// The sorts of card that a choice can still mean.
struct Sorts {
    bool units = true;
    bool supports = true;

    void keepOnly(bool areUnits) { (areUnits ? supports : units) = false; }
    bool any() const { return units || supports; }
};

Sorts sortsOf(const CardChoice& choice, ChoiceUse use, std::optional<Kind> kind)
{
    Sorts sorts;
    if (choice.kind != KindWanted::Any)
        sorts.keepOnly(choice.kind != KindWanted::Support);
    if (choice.which == Which::Self && kind)
        sorts.keepOnly(*kind != Kind::Support);
    if (takesZones(use) && choice.zones == bitOf(Zone::Supports))
        sorts.keepOnly(false);
    if (takesZones(use) && (choice.zones & ~(bitOf(Zone::Active) | bitOf(Zone::Inactive))) == 0)
        sorts.keepOnly(true);
    const bool isNeverALeader =
        (takesZones(use) && choice.zones >= bitOf(Zone::Hand) && choice.zones != bitOf(Zone::FaceDown)) ||
        (choice.which == Which::Self && kind == Kind::Unit);
    if (choice.kind == KindWanted::Leader && isNeverALeader)
        sorts.units = false;
    for (std::size_t stat = 0; stat < choice.stats.size(); ++stat) {
        const auto& span = choice.stats[stat];
        const int leastOnASupport = static_cast<Stat>(stat) == Stat::Resources ? 0 : -mostOnACard;
        sorts.units = sorts.units && (!span || overlap(*span, {0, mostOnACard}));
        sorts.supports = sorts.supports && (!span || overlap(*span, {leastOnASupport, mostOnACard}));
    }
    return sorts;
}

bool canHold(const Ability& ability, std::optional<Kind> kind)
{
    Terrains terrains = everyTerrain;
    Span turn = ability.when == When::BattleStart ? Span{0, 0} : Span{ability.when == When::Always ? 0 : 1, mostTurns};
    // A chain that begins at the start of the battle runs in turn 0.
    if (ability.when == When::Falls || ability.when == When::OtherFalls)
        turn.least = 0;
    Span points{1, maxAbilityAmount};
    for (const Condition& condition : ability.conditions) {
        if (condition.about == Condition::About::Terrain) {
            terrains &= condition.terrains;
        } else if (condition.about == Condition::About::Cards) {
            const bool canBeSome = sortsOf(condition.cards, ChoiceUse::Counted, kind).any();
            if (condition.span.most < 0 || (condition.span.least > 0 && !canBeSome))
                return false;
        } else {
            Span& span = condition.about == Condition::About::Turn ? turn : points;
            span = {std::max(span.least, condition.span.least), std::min(span.most, condition.span.most)};
        }
    }
    return !!terrains && turn.least <= turn.most && points.least <= points.most;
}

} // namespace

QStringList warningsOf(const Ability& ability, std::optional<Kind> kind)
{
    const AbilityParts parts = partsOf(ability.when, ability.effect);
    QStringList warnings;
    if (!canHold(ability, kind))
        warnings << AbilityWarnings::tr("Its conditions can never hold.");
    if ((parts.testFlag(AbilityPart::Amount) && ability.amount == 0) ||
        (parts.testFlag(AbilityPart::Values) && ability.attack == 0 && ability.defence == 0 && ability.range == 0))
        warnings << AbilityWarnings::tr("It changes nothing, as its number is 0.");
    if (parts.testFlag(AbilityPart::Of) && !sortsOf(ability.of, ChoiceUse::Watched, kind).any())
        warnings << AbilityWarnings::tr("No card fits what it waits for.");
    if (ability.per && !sortsOf(*ability.per, ChoiceUse::Counted, kind).any())
        warnings << AbilityWarnings::tr("No card fits what it counts.");
    if (ability.pay && ability.pay->points == 0) {
        const Sorts sorts = sortsOf(ability.pay->cards, ChoiceUse::Paid, kind);
        const bool isTooFew = ability.pay->cards.which == Which::Self && ability.pay->count > 1;
        if (isTooFew || !(ability.pay->to == Zone::Inactive ? sorts.units : sorts.any()))
            warnings << AbilityWarnings::tr("It can never be paid for.");
    }
    if (parts.testFlag(AbilityPart::Cards)) {
        const Sorts sorts = sortsOf(ability.cards, shapeOf(ability.effect).cardsUse, kind);
        const bool needsUnits = ability.effect == Effect::Cost || ability.effect == Effect::AnyTerrain ||
                                (ability.effect == Effect::Move && ability.to == Zone::Inactive);
        if (!sorts.any())
            warnings << AbilityWarnings::tr("No card fits what it acts on.");
        else if (needsUnits && !sorts.units)
            warnings << AbilityWarnings::tr("It is aimed at supports, and acts only on units.");
    }
    return warnings;
}

} // namespace everzone
