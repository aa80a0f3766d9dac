#include "core/cards/sentences/meant_cards.h"

#include "core/cards/abilities/ability_ids.h"
#include "core/cards/card_words.h"
#include "core/cards/sentences/ability_facts.h"
#include "core/cards/sentences/face_up_zones.h"

namespace everzone {

using namespace engine;

void MeantCards::refuse(const QString& message)
{
    if (!m_refusal || message.isEmpty())
        m_refusal = message;
}

std::optional<MeantCards::Scope> MeantCards::onlyScope(Scope scope, const QString& key)
{
    const QList<Scope> scopes = m_facts.scopes(scope, key);
    if (scopes.size() > 1)
        refuse();
    return scopes.isEmpty() ? std::nullopt : std::optional(scopes.first());
}

Span MeantCards::span(Scope scope)
{
    const QString comparison = m_facts.value(scope, "cmp");
    const int number = m_facts.value(scope, "n").toInt();
    if (comparison == "atMost" || comparison == "below")
        return spanUpTo(comparison == "below" ? number - 1 : number);
    if (comparison == "atLeast" || comparison == "above")
        return spanFrom(comparison == "above" ? number + 1 : number);
    if (comparison == "between")
        return {number, m_facts.value(scope, "m").toInt()};
    const QString about = m_facts.value(scope, "about");
    if (comparison.isEmpty() && about == "cards" && number == 1)
        return spanFrom(1);
    if (comparison.isEmpty() && (about == "cards" || about == "points") && number != 0)
        refuse(tr("Say “at least”, “at most” or “exactly” before the number."));
    return {number, number};
}

ZoneBits MeantCards::zones(Scope scope, When when)
{
    const QString noun = m_facts.value(scope, "noun");
    ZoneBits named = 0;
    for (const Zone zone : allZones) {
        if (m_facts.has(scope, idOfTerm(zone)))
            named |= bitOf(zone);
    }
    const bool isInPlay = m_facts.has(scope, "inPlay");
    if (isInPlay && ((named & ~faceUpZones) != 0 || m_facts.has(scope, "home")))
        refuse();
    if (noun == "card" && named == (faceUpZones & ~bitOf(Zone::Supports)))
        return faceUpZones;
    if (named != 0)
        return noun == "support" && (named & ~faceUpZones) == 0 ? bitOf(Zone::Supports) : named;
    if (const auto home = termFromId<Zone>(m_facts.value(scope, "home")))
        return bitOf(*home);
    const bool isSelf = m_facts.value(scope, "which") == "self";
    if (isSelf && when == When::Falls && !isInPlay)
        return bitOf(Zone::Fallen);
    if (noun.startsWith("support") || (isSelf && m_kind == Kind::Support && noun != "unit"))
        return bitOf(Zone::Supports);
    if (noun == "card" && !isSelf && isInPlay)
        return faceUpZones;
    if (noun == "card" && !isSelf)
        refuse(tr("Say where the cards are: in play, in hand, in the fallen pile…"));
    return bitOf(Zone::Active);
}

CardChoice MeantCards::choice(Scope scope, ChoiceUse use, const Ability& ability)
{
    CardChoice cards;
    cards.who = termFromId<Who>(m_facts.value(scope, "who")).value_or(Who::Own);
    cards.which = termFromId<Which>(m_facts.value(scope, "which")).value_or(Which::Any);
    if (takesZones(use)) {
        cards.zones = zones(scope, ability.when);
    } else {
        for (const Zone zone : allZones) {
            if (m_facts.has(scope, idOfTerm(zone)))
                refuse(tr("Here the cards can't be narrowed down by where they are."));
        }
    }
    const bool isEffect = use != ChoiceUse::Watched && use != ChoiceUse::Counted && use != ChoiceUse::Paid;
    // What harms a card could be aimed at either side.
    const bool needsOwner = use == ChoiceUse::Watched || (isEffect && ability.effect == Effect::Silence) ||
                            (use == ChoiceUse::Moved && (cards.zones & (faceUpZones | bitOf(Zone::FaceDown))) != 0);
    if (needsOwner && !m_facts.has(scope, "who") && cards.which == Which::Any)
        refuse(tr("Say whose cards they are: yours or the enemy's."));
    if (use == ChoiceUse::Watched && cards.which == Which::Self)
        refuse();
    if (use == ChoiceUse::Watched)
        cards.which = Which::Any;

    QString noun = m_facts.value(scope, "noun");
    const bool isSpeltOut = noun.endsWith("Card") || noun == "leader";
    cards.kind = termFromId<KindWanted>(noun.remove("Card")).value_or(KindWanted::Any);
    const KindWanted implied = impliedKind(cards, use, isEffect && actsOnlyOnUnits(ability.effect));
    if (!isSpeltOut && (cards.kind == implied || cards.which == Which::Self))
        cards.kind = KindWanted::Any;

    cards.race = raceFromId(m_facts.value(scope, "race")).value_or(Race::None);
    cards.type = m_facts.value(scope, "type");
    for (const Terrain terrain : allTerrains) {
        if (m_facts.value(scope, "terrain") == idOf(terrain))
            cards.terrain = terrain;
    }
    for (const Stat stat : allStats) {
        if (const auto inner = onlyScope(scope, idOfTerm(stat) + "Span"))
            cards.stats[static_cast<std::size_t>(stat)] = span(*inner);
    }
    const bool isPicked = m_facts.has(scope, "pick") || m_facts.has(scope, "order") || m_facts.has(scope, "top");
    if (use != ChoiceUse::Moved && isPicked)
        refuse(tr("Only the cards that an effect moves can be picked by their values, or from the top of the deck."));
    return cards;
}

int MeantCards::count(Scope scope)
{
    const QString number = m_facts.value(scope, "n");
    const bool isPlural = number.isEmpty() && m_facts.value(scope, "num") == "many";
    const bool isAll = number == "all" || isPlural;
    // "Discard cards" doesn't say how many, where "discard your cards" does.
    const bool isVague =
        isPlural && !m_facts.has(scope, "whole") && (m_facts.has(scope, "home") || !m_facts.has(scope, "who"));
    if (number == "0" || isVague || (isAll && (m_facts.has(scope, "pick") || m_facts.has(scope, "chooser"))))
        refuse(tr("Say how many cards, from 1 up."));
    return isAll ? allCards : std::max(1, number.toInt());
}

Condition MeantCards::condition(Scope scope, const Ability& ability)
{
    const QString about = m_facts.value(scope, "about");
    Condition condition;
    if (about == "terrain") {
        for (const Terrain terrain : allTerrains)
            condition.terrains.setFlag(terrain, m_facts.has(scope, idOf(terrain)) != m_facts.has(scope, "not"));
        return condition;
    }
    using enum Condition::About;
    condition.about = about == "turn" ? Turn : about == "points" ? Points : Cards;
    condition.span = span(scope);
    if (condition.about == Cards)
        condition.cards = choice(scope, ChoiceUse::Counted, ability);
    return condition;
}

} // namespace everzone
