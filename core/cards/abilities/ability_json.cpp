#include "core/cards/abilities/ability_json.h"

#include "core/cards/abilities/ability_ids.h"
#include "core/cards/abilities/ability_shape.h"
#include "core/cards/card_words.h"

namespace everzone {

using namespace engine;

namespace {

QJsonArray toJson(Span span)
{
    return {span.least, span.most};
}

template <typename Term>
void insertUnlessDefault(QJsonObject& object, const QString& key, Term term, Term byDefault = {})
{
    if (term != byDefault)
        object.insert(key, idOfTerm(term));
}

QJsonObject toJson(const CardChoice& choice)
{
    QJsonObject object;
    insertUnlessDefault(object, "who", choice.who);
    insertUnlessDefault(object, "which", choice.which);
    insertUnlessDefault(object, "kind", choice.kind);
    if (choice.zones != CardChoice().zones) {
        QJsonArray zones;
        for (const Zone zone : zonesIn(choice.zones))
            zones << idOfTerm(zone);
        object.insert("zones", zones);
    }
    if (choice.race != Race::None)
        object.insert("race", idOf(choice.race));
    if (!choice.type.isEmpty())
        object.insert("type", choice.type);
    if (choice.terrain)
        object.insert("terrain", idOf(*choice.terrain));
    for (const Stat stat : allStats) {
        if (const auto& span = choice.stats[static_cast<std::size_t>(stat)])
            object.insert(idOfTerm(stat), toJson(*span));
    }
    return object;
}

QJsonObject toJson(const Condition& condition)
{
    switch (condition.about) {
    case Condition::About::Terrain:
        return {{"terrain", QJsonArray::fromStringList(idsOf(condition.terrains))}};
    case Condition::About::Turn:
        return {{"turn", toJson(condition.span)}};
    case Condition::About::Points:
        return {{"points", toJson(condition.span)}};
    case Condition::About::Cards:
        return {{"cards", toJson(condition.cards)}, {"count", toJson(condition.span)}};
    }
    return {};
}

QJsonObject toJson(const Payment& pay)
{
    if (pay.points != 0)
        return {{"points", pay.points}};
    return {{"cards", toJson(pay.cards)}, {"to", idOfTerm(pay.to)}, {"count", pay.count}};
}

} // namespace

QJsonObject abilityToJson(const Ability& ability)
{
    const AbilityParts parts = partsOf(ability.when, ability.effect);
    QJsonObject object{{"when", idOfTerm(ability.when)}, {"do", idOfTerm(ability.effect)}};
    if (ability.of != CardChoice())
        object.insert("of", toJson(ability.of));
    QJsonArray conditions;
    for (const Condition& condition : ability.conditions)
        conditions << toJson(condition);
    if (!conditions.isEmpty())
        object.insert("if", conditions);
    if (ability.pay)
        object.insert("pay", toJson(*ability.pay));
    else if (ability.may)
        object.insert("may", true);
    insertUnlessDefault(object, "who", ability.who);
    insertUnlessDefault(object, "until", ability.until, defaultUntil(ability.when, ability.effect));
    for (const auto& [key, number] : {std::pair{"amount", ability.amount},
                                      {"attack", ability.attack},
                                      {"defence", ability.defence},
                                      {"range", ability.range},
                                      {"top", ability.top}}) {
        if (number != 0)
            object.insert(key, number);
    }
    if (ability.per)
        object.insert("per", toJson(*ability.per));
    if (parts.testFlag(AbilityPart::Bans)) {
        QJsonArray bans;
        if (ability.bans.surrender)
            bans << "surrender";
        if (ability.bans.supports)
            bans << "supports";
        object.insert("what", bans);
    }
    if (parts.testFlag(AbilityPart::Cards))
        object.insert("cards", toJson(ability.cards));
    if (parts.testFlag(AbilityPart::Movement)) {
        object.insert("to", idOfTerm(ability.to));
        object.insert("count", ability.count == allCards ? QJsonValue("all") : QJsonValue(ability.count));
        if (ability.pick != Pick::Choice)
            object.insert("pick", idOfPick(ability.pick, ability.pickBy));
    }
    return object;
}

QJsonArray abilitiesToJson(const QList<Ability>& abilities)
{
    QJsonArray array;
    for (const Ability& ability : abilities)
        array << abilityToJson(ability);
    return array;
}

} // namespace everzone
