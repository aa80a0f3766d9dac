#include "core/cards/abilities/ability_rules.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/abilities/ability_ids.h"
#include "core/cards/abilities/ability_shape.h"

#include <QCoreApplication>

#include <algorithm>
#include <bit>

namespace everzone {

using namespace engine;

namespace {

/// Keeps the first fault that it meets.
class AbilityRules {
    Q_DECLARE_TR_FUNCTIONS(AbilityRules)

public:
    AbilityRules(const Ability& ability, std::optional<Kind> kind) : m_ability(ability), m_kind(kind) {}

    std::optional<AbilityFault> firstFault()
    {
        checkTrigger();
        for (qsizetype index = 0; index < m_ability.conditions.size(); ++index)
            checkCondition(m_ability.conditions[index], fill("if[%1].", index + 1));
        checkOffer();
        checkEffect();
        return m_fault;
    }

private:
    void refuse(const QString& key, const QString& message)
    {
        if (!m_fault)
            m_fault = {key, message};
    }

    bool takes(AbilityPart part) const { return partsOf(m_ability.when, m_ability.effect).testFlag(part); }

    void checkNumber(int number, int least, int most, const QString& key)
    {
        if (number < least || number > most)
            refuse(key, numberOutOfRangeMessage(least, most));
    }

    void checkSpan(Span span, const QString& key)
    {
        if (span.least > span.most)
            refuse(key, fill(tr("The least, %1, is above the most, %2."), span.least, span.most));
    }

    void checkTrigger()
    {
        if (m_kind && !canHaveTrigger(*m_kind, m_ability.when)) {
            refuse("when", isLocationKind(*m_kind) ? tr("A location neither enters play nor falls.")
                                                   : tr("Only a location can act at the start of the battle."));
        }
        if (!goTogether(m_ability.when, m_ability.effect)) {
            refuse("when", m_ability.when == When::Always
                               ? tr("This effect needs a moment at which to happen, such as “when this enters”.")
                               : tr("This effect holds all the time, so it can't wait for a moment."));
        }
        if (takes(AbilityPart::Of))
            checkChoice(m_ability.of, ChoiceUse::Watched, "of.");
    }

    void checkCondition(const Condition& condition, const QString& path)
    {
        if (condition.about == Condition::About::Terrain) {
            if (!condition.terrains)
                refuse(path + "terrain", tr("Name at least one terrain."));
        } else if (condition.about == Condition::About::Cards) {
            checkChoice(condition.cards, ChoiceUse::Counted, path + "cards.");
            checkSpan(condition.span, path + "count");
        } else {
            checkSpan(condition.span, path + (condition.about == Condition::About::Turn ? "turn" : "points"));
        }
    }

    void checkZones(const CardChoice& choice, ChoiceUse use, const QString& key)
    {
        if (!takesZones(use) && choice.zones != CardChoice().zones)
            refuse(key, tr("Here the cards can't be narrowed down by where they are."));
        else if (choice.zones == 0)
            refuse(key, tr("Name at least one place for the cards."));
        else if ((choice.zones & ~openZones) != 0 && !std::has_single_bit(choice.zones))
            refuse(key, tr("The hand, the face-down cards, the deck and the retreat pile each stand alone."));
        else if (use == ChoiceUse::Seen && choice.zones != bitOf(Zone::Hand) && choice.zones != bitOf(Zone::FaceDown))
            refuse(key, tr("Only a hand or the face-down cards can be looked at."));
    }

    void checkChoice(const CardChoice& choice, ChoiceUse use, const QString& path)
    {
        if (const auto side = onlySide(use); side && choice.who != side) {
            refuse(path + "who", side == Who::Own ? tr("Here the cards must be your own.")
                                                  : tr("Here the cards must be the enemy's."));
        }
        checkZones(choice, use, path + "zones");
        if (hasFilters(choice) && !takesFilters(use, choice.zones))
            refuse(path + firstFilterKey(choice), tr("Hidden cards are counted or looked at only all together."));
        if (choice.which != Which::Any && !takesWhich(use, choice, m_kind)) {
            refuse(path + "which", use == ChoiceUse::Watched ? tr("The cards that are watched are always other cards.")
                                   : choice.who == Who::Enemy
                                       ? tr("“This” and “other” go only with your own cards.")
                                       : tr("A location can't speak of “this” or “other” cards."));
        }
        if (choice.type.size() > limits::nameLength)
            refuse(path + "type", fill(tr("A type has at most %1 characters."), limits::nameLength));
        for (const Stat stat : allStats) {
            if (const auto& span = choice.stats[static_cast<std::size_t>(stat)])
                checkSpan(*span, path + idOfTerm(stat));
        }
    }

    static QString firstFilterKey(const CardChoice& choice)
    {
        for (const Stat stat : allStats) {
            if (choice.stats[static_cast<std::size_t>(stat)])
                return idOfTerm(stat);
        }
        if (choice.which != Which::Any)
            return "which";
        if (choice.kind != KindWanted::Any)
            return "kind";
        return choice.race != Race::None ? "race" : choice.terrain ? "terrain" : "type";
    }

    void checkMove(const CardChoice& cards, Zone to, const QString& path)
    {
        if (std::ranges::find(moveDestinations, to) == moveDestinations.end())
            refuse(path + "to",
                   tr("Cards go to hand, face down, inactive, to the retreat pile or to the fallen pile."));
        else if ((cards.zones & bitOf(to)) != 0)
            refuse(path + "to", tr("The cards can't go to a place that they come from."));
    }

    void checkOffer()
    {
        if ((m_ability.may || m_ability.pay) && !takes(AbilityPart::May))
            refuse(m_ability.pay ? "pay" : "may", tr("What holds all the time can't be optional or paid for."));
        if (!m_ability.pay)
            return;
        const Payment& pay = *m_ability.pay;
        if (!m_ability.may)
            refuse("may", tr("An ability that is paid for is always optional."));
        if (pay.points != 0) {
            checkNumber(pay.points, 1, maxAbilityAmount, "pay.points");
            return;
        }
        checkChoice(pay.cards, ChoiceUse::Paid, "pay.cards.");
        checkMove(pay.cards, pay.to, "pay.");
        if (pay.count < 1)
            refuse("pay.count", tr("Pay with at least one card, and say how many."));
    }

    void checkEffect()
    {
        const EffectShape& shape = shapeOf(m_ability.effect);
        checkNumber(m_ability.amount, shape.leastAmount, maxAbilityAmount, "amount");
        checkNumber(m_ability.attack, -maxAbilityAmount, maxAbilityAmount, "attack");
        checkNumber(m_ability.defence, -maxAbilityAmount, maxAbilityAmount, "defence");
        checkNumber(m_ability.range, -maxAbilityAmount, maxAbilityAmount, "range");
        if (m_ability.per)
            checkChoice(*m_ability.per, ChoiceUse::Counted, "per.");
        if (m_ability.until == Until::Turn && defaultUntil(m_ability.when, m_ability.effect) != Until::Turn)
            refuse("until", tr("Only a bonus given when a card enters, or each turn, can last for just that turn."));
        if (takes(AbilityPart::Bans) && m_ability.bans == Bans())
            refuse("what", tr("Name what is forbidden: surrender, supports or both."));
        if (takes(AbilityPart::Cards))
            checkChoice(m_ability.cards, shape.cardsUse, "cards.");
        if (takes(AbilityPart::Movement)) {
            checkMove(m_ability.cards, m_ability.to, {});
            if (m_ability.count < 0)
                refuse("count", tr("Move at least one card."));
            if (m_ability.top != 0)
                checkNumber(m_ability.top, 1, maxTopCards, "top");
            if (m_ability.top != 0 && m_ability.cards.zones != bitOf(Zone::Deck))
                refuse("top", tr("Only the deck has cards on top."));
        }
        if (withoutStrayParts(m_ability) != m_ability)
            refuse("do", tr("The ability has a part that this effect doesn't take."));
    }

    const Ability& m_ability;
    std::optional<Kind> m_kind;
    std::optional<AbilityFault> m_fault;
};

} // namespace

Error AbilityFault::asError(qsizetype number) const
{
    const QString ability = fill(AbilityRules::tr("ability %1"), number);
    return {"bad-ability", message, key.isEmpty() ? ability : fill("%1, “%2”", ability, key)};
}

std::optional<AbilityFault> faultOf(const Ability& ability, std::optional<Kind> kind)
{
    return AbilityRules(ability, kind).firstFault();
}

Status checkAbilities(const QList<Ability>& abilities, std::optional<Kind> kind)
{
    if (abilities.size() > maxAbilities)
        return AbilityFault{{}, tooManyAbilitiesMessage()}.asError(maxAbilities + 1);
    for (qsizetype index = 0; index < abilities.size(); ++index) {
        if (const auto fault = faultOf(abilities[index], kind))
            return fault->asError(index + 1);
    }
    return {};
}

QString tooManyAbilitiesMessage()
{
    return fill(AbilityRules::tr("A card has at most %1 abilities."), maxAbilities);
}

QString numberOutOfRangeMessage(int least, int most)
{
    return fill(AbilityRules::tr("The number must be from %1 to %2."), least, most);
}

} // namespace everzone
