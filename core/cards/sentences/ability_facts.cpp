#include "core/cards/sentences/ability_facts.h"

#include "core/cards/abilities/ability_ids.h"
#include "core/cards/card_words.h"
#include "core/cards/sentences/face_up_zones.h"

#include <bit>

namespace everzone {

using namespace engine;
using grammar::Facts;

namespace {

constexpr ZoneBits piles = bitOf(Zone::Fallen) | bitOf(Zone::Hand) | bitOf(Zone::Deck) | bitOf(Zone::Retreat);

class Describer {
public:
    explicit Describer(const Ability& ability) : m_ability(ability) {}

    Facts facts()
    {
        const bool isEnemyDiscard = m_ability.effect == Effect::Move && m_ability.cards.who == Who::Enemy &&
                                    m_ability.cards.zones == bitOf(Zone::Hand) && m_ability.to == Zone::Retreat;
        const bool isTheirs = m_ability.who == Who::Enemy || isEnemyDiscard;
        const bool isAsked = m_ability.may && !m_ability.pay && !isTheirs;
        if (m_ability.when != When::Always)
            m_facts.add(Facts::root, "when", idOfTerm(m_ability.when));
        if (shapeOf(m_ability.when).watchesOthers) {
            CardChoice watched = m_ability.of;
            watched.which = watched.who == Who::Own ? Which::Other : Which::Any;
            addChoice(m_facts.add(Facts::root, "of"), watched, ChoiceUse::Watched);
        }
        addConditions();
        if (m_ability.pay)
            addPayment(m_facts.add(Facts::root, "pay"), *m_ability.pay);
        else if (m_ability.may)
            m_facts.add(Facts::root, "may");
        if (isTheirs)
            m_facts.hint(Facts::root, "theirs", idOfTerm(m_ability.effect));
        const Facts::Scope effect = m_facts.add(Facts::root, "do");
        hintIf(isAsked, Facts::root, "asked");
        hintIf(isAsked, effect, "asked");
        addEffect(effect);
        return m_facts;
    }

private:
    void hintIf(bool holds, Facts::Scope scope, const QString& key)
    {
        if (holds)
            m_facts.hint(scope, key);
    }

    void addSpan(Facts::Scope scope, Span span)
    {
        const bool isExact = span.least == span.most;
        const bool isAtMost = span.least == 0;
        const bool isAtLeast = span.most == openSpanEnd;
        m_facts.add(scope, "cmp", isExact ? "exactly" : isAtLeast ? "atLeast" : isAtMost ? "atMost" : "between");
        const int shown = isAtMost && !isAtLeast ? span.most : span.least;
        m_facts.add(scope, "n", shown);
        if (!isExact && !isAtMost && !isAtLeast)
            m_facts.add(scope, "m", span.most);
        else
            hintIf(shown == 1, scope, "single");
    }

    void addConditions()
    {
        hintIf(!m_ability.conditions.isEmpty(), Facts::root, "conditional");
        bool hasTerrain = false;
        for (const Condition& condition : m_ability.conditions) {
            const Facts::Scope scope = m_facts.add(Facts::root, "if");
            static const QStringList subjects{"terrain", "turn", "points", "cards"};
            m_facts.add(scope, "about", subjects[static_cast<int>(condition.about)]);
            if (condition.about != Condition::About::Terrain)
                addSpan(scope, condition.span);
            else if (std::exchange(hasTerrain, true))
                m_facts.add(scope, "again");
            for (const QString& terrain : idsOf(condition.terrains))
                m_facts.add(scope, terrain);
            if (condition.about == Condition::About::Cards)
                addChoice(scope, condition.cards, ChoiceUse::Counted);
        }
    }

    /// A kind that is given though it goes without saying is told apart as "unit card".
    static QString nounOf(const CardChoice& choice, ChoiceUse use, bool actsOnUnits)
    {
        const KindWanted implied = impliedKind(choice, use, actsOnUnits);
        if (choice.kind == KindWanted::Any)
            return implied == KindWanted::Any ? "card" : idOfTerm(implied);
        const bool isSupportInPlay =
            choice.kind == KindWanted::Support && takesZones(use) && (choice.zones & faceUpZones) != 0;
        const bool isSpeltOut = choice.kind == implied || choice.which == Which::Self || isSupportInPlay;
        return idOfTerm(choice.kind) + (isSpeltOut && choice.kind != KindWanted::Leader ? "Card" : "");
    }

    void addZones(Facts::Scope scope, const CardChoice& choice, bool isAtHome)
    {
        const bool isSingle = std::has_single_bit(choice.zones);
        const bool isOddSupport = choice.zones == bitOf(Zone::Supports) && choice.kind != KindWanted::Any &&
                                  choice.kind != KindWanted::Support;
        hintIf(isSingle && (choice.zones & piles) != 0 && !isAtHome, scope, "pile");
        hintIf((!isSingle && choice.zones != faceUpUnits) || isOddSupport, scope, "mixed");
        hintIf((choice.zones & piles) == 0, scope, "onTable");
        hintIf((choice.zones & ~faceUpZones) == 0, scope, "faceUp");
        for (const Zone zone : zonesIn(choice.zones)) {
            if (isAtHome)
                m_facts.hint(scope, idOfTerm(zone));
            else
                m_facts.add(scope, idOfTerm(zone));
        }
    }

    /// `count` is that of a move.
    void addChoice(Facts::Scope scope, const CardChoice& choice, ChoiceUse use, int count = 1, bool actsOnUnits = false)
    {
        const bool isThis = choice.which == Which::Self && count == 1 && use != ChoiceUse::Counted;
        const ZoneBits homes =
            m_ability.when == When::Falls ? bitOf(Zone::Fallen) : bitOf(Zone::Active) | bitOf(Zone::Supports);
        const bool isAtHome = isThis && std::has_single_bit(choice.zones) && (choice.zones & homes) != 0 &&
                              choice.kind == KindWanted::Any;
        if (takesZones(use))
            addZones(scope, choice, isAtHome);
        hintIf(isThis, scope, "this");
        if (isThis && !m_facts.has(scope, "pile"))
            m_facts.hint(scope, "who", idOfTerm(choice.who));
        else
            m_facts.add(scope, "who", idOfTerm(choice.who));
        if (choice.which != Which::Any)
            m_facts.add(scope, "which", idOfTerm(choice.which));
        m_facts.add(scope, "noun", nounOf(choice, use, actsOnUnits));
        if (choice.race != Race::None)
            m_facts.add(scope, "race", idOf(choice.race));
        if (!choice.type.isEmpty())
            m_facts.add(scope, "type", choice.type);
        if (choice.terrain)
            m_facts.add(scope, "terrain", idOf(*choice.terrain));
        for (const Stat stat : allStats) {
            if (const auto& span = choice.stats[static_cast<std::size_t>(stat)])
                addSpan(m_facts.add(scope, idOfTerm(stat) + "Span"), *span);
        }
    }

    void addMove(Facts::Scope scope, const CardChoice& cards, ChoiceUse use, Zone to, int count)
    {
        addChoice(scope, cards, use, count);
        m_facts.hint(scope, "moving");
        m_facts.add(scope, "to", idOfTerm(to));
        m_facts.add(scope, "n", count == allCards ? QString("all") : QString::number(count));
        hintIf(count == 1, scope, "single");
        hintIf(count == 1 && cards.kind == KindWanted::Leader && !m_facts.has(scope, "pile"), scope, "definite");
    }

    void addPayment(Facts::Scope scope, const Payment& pay)
    {
        m_facts.hint(scope, "asked");
        if (pay.points != 0)
            m_facts.add(scope, "points", pay.points);
        else
            addMove(scope, pay.cards, ChoiceUse::Paid, pay.to, pay.count);
    }

    void addMovement(Facts::Scope scope)
    {
        const CardChoice& cards = m_ability.cards;
        addMove(scope, cards, ChoiceUse::Moved, m_ability.to, m_ability.count);
        if (m_ability.pick != Pick::Choice) {
            m_facts.add(scope, m_ability.count == allCards ? "order" : "pick",
                        m_ability.pick == Pick::Highest ? "highest" : "lowest");
            m_facts.add(scope, "by", idOfTerm(m_ability.pickBy));
            m_facts.hint(scope, "definite");
        } else if (cards.who == Who::Enemy && (cards.zones & openZones) != 0 && m_ability.count != allCards &&
                   cards.kind != KindWanted::Leader) {
            m_facts.add(scope, "chooser", "you");
        }
        if (m_ability.top != 0)
            m_facts.add(scope, "top",
                        m_ability.top == m_ability.count ? QString("same") : QString::number(m_ability.top));
    }

    void addEffect(Facts::Scope scope)
    {
        const AbilityParts parts = partsOf(m_ability.when, m_ability.effect);
        m_facts.add(scope, "effect", idOfTerm(m_ability.effect));
        if (parts.testFlag(AbilityPart::Who))
            m_facts.add(scope, "who", idOfTerm(m_ability.who));
        if (parts.testFlag(AbilityPart::Amount))
            m_facts.add(scope, "amount", m_ability.amount);
        if (parts.testFlag(AbilityPart::Values) &&
            (m_ability.attack != 0 || (m_ability.defence == 0 && m_ability.range == 0)))
            m_facts.add(scope, "attack", m_ability.attack);
        if (m_ability.defence != 0)
            m_facts.add(scope, "defence", m_ability.defence);
        if (m_ability.range != 0)
            m_facts.add(scope, "range", m_ability.range);
        if (m_ability.per)
            addChoice(m_facts.add(scope, "per"), *m_ability.per, ChoiceUse::Counted);
        if (parts.testFlag(AbilityPart::Until))
            m_facts.add(scope, "until", idOfTerm(m_ability.until));
        if (m_ability.bans.surrender)
            m_facts.add(scope, "noSurrender");
        if (m_ability.bans.supports)
            m_facts.add(scope, "noSupports");
        if (parts.testFlag(AbilityPart::Movement))
            addMovement(scope);
        else if (parts.testFlag(AbilityPart::Cards))
            addChoice(scope, m_ability.cards, shapeOf(m_ability.effect).cardsUse, 1, actsOnlyOnUnits(m_ability.effect));
    }

    const Ability& m_ability;
    Facts m_facts;
};

} // namespace

Facts factsOf(const Ability& ability)
{
    return Describer(ability).facts();
}

KindWanted impliedKind(const CardChoice& choice, ChoiceUse use, bool actsOnUnits)
{
    if (actsOnUnits || (takesZones(use) && (choice.zones & ~faceUpUnits) == 0))
        return KindWanted::Unit;
    return takesZones(use) && choice.zones == bitOf(Zone::Supports) ? KindWanted::Support : KindWanted::Any;
}

bool actsOnlyOnUnits(Effect effect)
{
    return effect == Effect::Cost || effect == Effect::AnyTerrain;
}

} // namespace everzone
