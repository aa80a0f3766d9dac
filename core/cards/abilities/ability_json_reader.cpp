#include "core/cards/abilities/ability_json.h"
#include "core/cards/abilities/ability_shape.h"
#include "core/cards/abilities/strict_object.h"
#include "core/cards/card_words.h"

namespace everzone {

using namespace engine;

namespace {

struct AbilityJson {
    Q_DECLARE_TR_FUNCTIONS(AbilityJson)
};

CardChoice readChoice(StrictObject object, ChoiceUse use)
{
    CardChoice choice;
    choice.who = object.term<Who>("who");
    if (const auto zones = takesZones(use) ? object.someOf("zones", idsOfAll(Zone())) : std::nullopt) {
        choice.zones = 0;
        for (const int zone : *zones)
            choice.zones |= bitOf(static_cast<Zone>(zone));
    }
    choice.which = object.term<Which>("which");
    choice.kind = object.term<KindWanted>("kind");
    QStringList races;
    for (const Race race : allRaces)
        races << idOf(race);
    if (const auto race = object.oneOf("race", races))
        choice.race = allRaces[static_cast<std::size_t>(*race)];
    choice.type = object.word("type");
    if (const auto terrain = object.oneOf("terrain", idsOf(everyTerrain)))
        choice.terrain = allTerrains[static_cast<std::size_t>(*terrain)];
    for (const Stat stat : allStats)
        choice.stats[static_cast<std::size_t>(stat)] = object.span(idOfTerm(stat));
    object.finish();
    return choice;
}

Condition readCondition(StrictObject object)
{
    Condition condition;
    if (object.has("terrain")) {
        const QList<int> terrains = *object.someOf("terrain", idsOf(everyTerrain));
        for (const int terrain : terrains)
            condition.terrains |= allTerrains[static_cast<std::size_t>(terrain)];
    } else if (object.has("turn") || object.has("points")) {
        const bool isTurn = object.has("turn");
        condition.about = isTurn ? Condition::About::Turn : Condition::About::Points;
        condition.span = object.span(isTurn ? "turn" : "points").value_or(Span());
    } else if (object.has("cards")) {
        condition.about = Condition::About::Cards;
        condition.cards = readChoice(object.object("cards"), ChoiceUse::Counted);
        object.require("count");
        condition.span = object.span("count").value_or(Span());
    } else {
        object.refuse({}, AbilityJson::tr("A condition has one of the keys terrain, turn, points and cards."));
    }
    object.finish();
    return condition;
}

int readCount(StrictObject& object)
{
    const int count = object.number("count", 1);
    if (count < 1)
        object.refuse("count", AbilityJson::tr("A count is at least 1."));
    return count;
}

/// For a number whose 0 stands for a key that is left out.
int readPositive(StrictObject& object, const QString& key, int most)
{
    const bool isGiven = object.has(key);
    const int number = object.number(key);
    if (isGiven && number == 0)
        object.refuse(key, numberOutOfRangeMessage(1, most));
    return number;
}

Payment readPayment(StrictObject object)
{
    Payment pay;
    if (object.has("points")) {
        pay.points = readPositive(object, "points", maxAbilityAmount);
    } else {
        object.require("cards");
        object.require("to");
        pay.cards = readChoice(object.object("cards"), ChoiceUse::Paid);
        pay.to = object.term<Zone>("to");
        pay.count = readCount(object);
    }
    object.finish();
    return pay;
}

void readMovement(StrictObject& object, Ability& ability)
{
    object.require("to");
    ability.to = object.term<Zone>("to");
    if (object.isText("count", "all")) {
        object.word("count");
        ability.count = allCards;
    } else {
        ability.count = readCount(object);
    }
    QStringList picks{idOfPick(Pick::Choice, {})};
    for (const Pick pick : {Pick::Highest, Pick::Lowest}) {
        for (const Stat stat : allStats)
            picks << idOfPick(pick, stat);
    }
    if (const int pick = object.oneOf("pick", picks).value_or(0); pick > 0) {
        ability.pick = pick > statCount ? Pick::Lowest : Pick::Highest;
        ability.pickBy = static_cast<Stat>((pick - 1) % statCount);
    }
    ability.top = readPositive(object, "top", maxTopCards);
}

Ability readAbility(StrictObject object)
{
    Ability ability;
    object.require("when");
    object.require("do");
    ability.when = object.term<When>("when");
    ability.effect = object.term<Effect>("do");
    const AbilityParts parts = partsOf(ability.when, ability.effect);
    if (parts.testFlag(AbilityPart::Of))
        ability.of = readChoice(object.object("of"), ChoiceUse::Watched);
    for (const StrictObject& condition : object.objects("if"))
        ability.conditions << readCondition(condition);
    if (object.has("pay"))
        ability.pay = readPayment(object.object("pay"));
    ability.may = object.flag("may", ability.pay.has_value());
    if (parts.testFlag(AbilityPart::Who))
        ability.who = object.term<Who>("who");
    if (parts.testFlag(AbilityPart::Amount))
        ability.amount = object.number("amount");
    if (parts.testFlag(AbilityPart::Values)) {
        ability.attack = object.number("attack");
        ability.defence = object.number("defence");
        ability.range = object.number("range");
    }
    if (parts.testFlag(AbilityPart::Per) && object.has("per"))
        ability.per = readChoice(object.object("per"), ChoiceUse::Counted);
    if (parts.testFlag(AbilityPart::Until))
        ability.until = object.term("until", defaultUntil(ability.when, ability.effect));
    if (parts.testFlag(AbilityPart::Bans)) {
        const QList<int> bans = object.someOf("what", {"surrender", "supports"}).value_or(QList<int>());
        ability.bans = {bans.contains(0), bans.contains(1)};
    }
    if (parts.testFlag(AbilityPart::Cards))
        ability.cards = readChoice(object.object("cards"), shapeOf(ability.effect).cardsUse);
    if (parts.testFlag(AbilityPart::Movement))
        readMovement(object, ability);
    object.finish();
    return ability;
}

} // namespace

Result<QList<Ability>> abilitiesFromJson(const QJsonValue& value, std::optional<Kind> kind)
{
    if (!value.isArray() && !value.isNull() && !value.isUndefined())
        return Error{"bad-ability", AbilityJson::tr("Abilities must be a list, in square brackets."), "abilities"};
    QList<Ability> abilities;
    for (const auto& item : value.toArray()) {
        std::optional<AbilityFault> fault;
        abilities << readAbility({item, {}, fault});
        if (fault)
            return fault->asError(abilities.size());
        if (abilities.size() > maxAbilities)
            break;
    }
    RETURN_IF_ERROR(checkAbilities(abilities, kind));
    return abilities;
}

} // namespace everzone
