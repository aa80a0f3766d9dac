#include "core/cards/abilities/ability_ids.h"
#include "core/cards/abilities/ability_rules.h"
#include "core/cards/sentences/ability_facts.h"
#include "core/cards/sentences/meant_cards.h"

#include <algorithm>

namespace everzone {

using namespace engine;
using grammar::Facts;

namespace {

class MeantAbilities {
    Q_DECLARE_TR_FUNCTIONS(MeantAbilities)

public:
    MeantAbilities(const Facts& facts, std::optional<Kind> kind) : m_facts(facts), m_kind(kind), m_cards(facts, kind) {}

    Result<QList<Ability>> all()
    {
        const QList<Facts::Scope> effects = m_facts.scopes(Facts::root, "do");
        QList<Facts::Scope> triggers{Facts::root};
        triggers << m_facts.scopes(Facts::root, "also");
        QList<Ability> abilities;
        for (const Facts::Scope trigger : triggers) {
            for (const Facts::Scope effect : effects)
                abilities << ability(trigger, effect);
        }
        if (effects.size() > 1)
            checkJoined(effects, abilities);
        for (const Ability& ability : abilities) {
            if (const auto fault = faultOf(ability, m_kind))
                m_cards.refuse(fault->message);
        }
        if (m_cards.refusal())
            return Error{"bad-ability", *m_cards.refusal()};
        return abilities;
    }

private:
    bool hasTail(Facts::Scope effect) const
    {
        return m_facts.has(effect, "if") || m_facts.has(effect, "per") || m_facts.has(effect, "until");
    }

    /// Effects in one sentence become abilities of their own, so it must be plain which words go with which.
    void checkJoined(const QList<Facts::Scope>& effects, const QList<Ability>& abilities)
    {
        const QString unclear = tr("It isn't clear which words go with which effect. Write a sentence for each.");
        const auto isRaise = [](const Ability& ability) {
            return ability.attack + ability.defence + ability.range > 0;
        };
        for (qsizetype index = 1; index < effects.size(); ++index) {
            const Ability& earlier = abilities[index - 1];
            const Ability& later = abilities[index];
            // "+1 attack and +1 defence" is one effect.
            if (earlier.effect == Effect::Modify && !hasTail(effects[index - 1]) &&
                m_facts.has(effects[index], "terse") &&
                (later.who == Who::Own || (earlier.who == Who::Own && isRaise(earlier) == isRaise(later))))
                m_cards.refuse();
            // Here "it" would be a card of the effect before.
            if (m_facts.has(effects[index], "it"))
                m_cards.refuse();
            if (m_facts.has(effects[index - 1], "aside") ||
                (m_facts.has(effects[index], "if") && !m_facts.has(effects[index - 1], "if")) ||
                (m_facts.has(Facts::root, "late") && shapeOf(earlier.effect).canHold))
                m_cards.refuse(unclear);
        }
        if (abilities.first().may)
            m_cards.refuse(tr("What is optional or paid for has just one effect."));
    }

    /// Of the effect, or else of the whole sentence.
    Facts::Scope ownerOf(Facts::Scope effect, const QString& key)
    {
        if (m_facts.has(effect, key) && m_facts.has(Facts::root, key))
            m_cards.refuse();
        return m_facts.has(effect, key) ? effect : Facts::root;
    }

    Ability ability(Facts::Scope trigger, Facts::Scope effect)
    {
        Ability made;
        made.effect = *termFromId<Effect>(m_facts.value(effect, "effect"));
        const auto pay = m_cards.onlyScope(Facts::root, "pay");
        made.may = pay || m_facts.has(Facts::root, "may");
        const auto until = termFromId<Until>(m_facts.value(ownerOf(effect, "until"), "until"));
        const auto when = termFromId<When>(m_facts.value(trigger, "when"));
        // What happens once, and doesn't say when, happens as the card is played.
        made.when = when.value_or(shapeOf(made.effect).canHold && !made.may && !until ? When::Always : When::Enters);
        const AbilityParts parts = partsOf(made.when, made.effect);
        if (until && !parts.testFlag(AbilityPart::Until))
            m_cards.refuse(tr("Only a change to attack, defence or range can last for a time."));
        made.until = until.value_or(defaultUntil(made.when, made.effect));
        if (const auto of = m_cards.onlyScope(trigger, "of"))
            made.of = m_cards.choice(*of, ChoiceUse::Watched, made);
        addConditions(made, effect);
        const bool hasTurn = std::ranges::count(made.conditions, Condition::About::Turn, &Condition::about) > 0;
        if (!when && made.when == When::Enters && (hasTurn || (m_kind && isLocationKind(*m_kind))))
            m_cards.refuse(tr("Say when it happens, such as “each turn”."));
        if (pay)
            made.pay = payment(*pay, made);
        if (const auto per = m_cards.onlyScope(ownerOf(effect, "per"), "per")) {
            made.per = m_cards.choice(*per, ChoiceUse::Counted, made);
            if (!parts.testFlag(AbilityPart::Per))
                m_cards.refuse(tr("This effect has no number that “for each” could multiply."));
        }
        addEffect(made, effect, parts);
        if (m_facts.has(Facts::root, "everyone"))
            giveToEachPlayer(made);
        return made;
    }

    /// A location's abilities are each player's own; no other card can speak for everyone.
    void giveToEachPlayer(Ability& ability)
    {
        if (m_kind ? !isLocationKind(*m_kind) : !shapeOf(ability.when).onLocations)
            m_cards.refuse(
                tr("Only a location acts for each player. Write a sentence for you, and one for the enemies."));
        ability.who = Who::Own;
        ability.cards.who = Who::Own;
    }

    void addConditions(Ability& ability, Facts::Scope effect)
    {
        bool hasTerrain = false;
        bool hasLoneStart = false;
        for (const Facts::Scope scope : m_facts.scopes(Facts::root, "if") + m_facts.scopes(effect, "if")) {
            ability.conditions << m_cards.condition(scope, ability);
            // "Dal turno 2 al turno 3" is one condition.
            if (ability.conditions.last().about == Condition::About::Turn && hasLoneStart)
                m_cards.refuse();
            hasLoneStart = m_facts.has(scope, "lone");
            // "At sea and in space" is one condition.
            if (ability.conditions.last().about == Condition::About::Terrain && std::exchange(hasTerrain, true) &&
                !m_facts.has(scope, "again"))
                m_cards.refuse();
        }
    }

    Payment payment(Facts::Scope scope, const Ability& ability)
    {
        Payment pay;
        pay.points = m_facts.value(scope, "points").toInt();
        if (!m_facts.has(scope, "points")) {
            pay.cards = m_cards.choice(scope, ChoiceUse::Paid, ability);
            pay.to = *termFromId<Zone>(m_facts.value(scope, "to"));
            pay.count = m_cards.count(scope);
        } else if (pay.points == 0) {
            m_cards.refuse(numberOutOfRangeMessage(1, maxAbilityAmount));
        }
        return pay;
    }

    int number(Facts::Scope scope, const QString& key) const
    {
        const QString value = m_facts.value(scope, key);
        return (value == "same" ? m_facts.value(scope, "same") : value).toInt() *
               (m_facts.has(scope, "minus") ? -1 : 1);
    }

    void addEffect(Ability& ability, Facts::Scope scope, AbilityParts parts)
    {
        if (parts.testFlag(AbilityPart::Who))
            ability.who = termFromId<Who>(m_facts.value(scope, "who")).value_or(Who::Own);
        // "Enemy units get -1 attack" is so much for each of them, on their army.
        if (m_facts.has(scope, "shared") && ability.per) {
            ability.who = ability.per->who;
            const auto onlyUnits = impliedKind(*ability.per, ChoiceUse::Counted, false) == KindWanted::Unit;
            if (ability.per->zones != bitOf(Zone::Active) || !onlyUnits || ability.per->which == Which::Self)
                m_cards.refuse();
        }
        ability.amount = number(scope, "amount");
        ability.attack = number(scope, "attack");
        ability.defence = number(scope, "defence");
        ability.range = number(scope, "range");
        ability.bans = {m_facts.has(scope, "noSurrender"), m_facts.has(scope, "noSupports")};
        if (parts.testFlag(AbilityPart::Cards))
            ability.cards = m_cards.choice(scope, shapeOf(ability.effect).cardsUse, ability);
        if (parts.testFlag(AbilityPart::Movement))
            addMovement(ability, scope);
        // Whether "it" is this card or the one that was watched can't be told.
        if (m_facts.has(scope, "it") && ability.when != When::Always && shapeOf(ability.when).watchesOthers)
            m_cards.refuse(tr("An effect can't act on the card that set it off. For this card, write “this card”."));
    }

    void addMovement(Ability& ability, Facts::Scope scope)
    {
        ability.to = *termFromId<Zone>(m_facts.value(scope, "to"));
        ability.count = m_cards.count(scope);
        const QString pick = m_facts.value(scope, m_facts.has(scope, "pick") ? "pick" : "order");
        if (!pick.isEmpty()) {
            ability.pick = pick == "highest" ? Pick::Highest : Pick::Lowest;
            ability.pickBy = *termFromId<Stat>(m_facts.value(scope, "by"));
        }
        const QString top = m_facts.value(scope, "top");
        ability.top = top == "same" ? ability.count : top.toInt();
        if (!top.isEmpty() && ability.top == 0)
            m_cards.refuse(numberOutOfRangeMessage(1, maxTopCards));
        const bool ownerChooses = ability.cards.who == Who::Enemy && (ability.cards.zones & openZones) == 0;
        if (m_facts.has(scope, "chooser") && (m_facts.value(scope, "chooser") == "they") != ownerChooses)
            m_cards.refuse(tr("You choose among cards that all can see; among hidden cards, their owner does."));
    }

    const Facts& m_facts;
    std::optional<Kind> m_kind;
    MeantCards m_cards;
};

} // namespace

Result<QList<Ability>> abilitiesMeantBy(const Facts& facts, std::optional<Kind> kind)
{
    return MeantAbilities(facts, kind).all();
}

} // namespace everzone
