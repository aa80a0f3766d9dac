#include "core/decks/ability_compiler.h"

#include "core/base/fill.h"
#include "core/cards/folding.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct RulebookOf {
    Q_DECLARE_TR_FUNCTIONS(RulebookOf)
};

engine::Span overlapOf(engine::Span left, engine::Span right)
{
    return {std::max(left.least, right.least), std::min(left.most, right.most)};
}

} // namespace

std::vector<engine::Ability> AbilityCompiler::abilitiesOf(const Card& card)
{
    std::vector<engine::Ability> abilities;
    for (const Ability& ability : card.abilities.mid(0, engine::maxAbilities))
        abilities.push_back(compile(ability));
    return abilities;
}

engine::Traits AbilityCompiler::traitsOf(const Card& card) const
{
    engine::Traits traits{.race = static_cast<std::uint8_t>(card.race)};
    for (const QString& type : card.types) {
        if (const int number = m_types.value(fold(type), -1); number >= 0)
            traits.types.set(number);
    }
    return traits;
}

engine::Traits AbilityCompiler::withAllTypes(const Card& card)
{
    for (const QString& type : card.types)
        numberOf(type);
    engine::Traits traits = traitsOf(card);
    traits.abilities = abilitiesOf(card);
    return traits;
}

engine::Ability AbilityCompiler::compile(const Ability& ability)
{
    engine::Ability compiled{ability.when, ability.effect, ability.who, ability.until, ability.bans, ability.may};
    for (const Condition& condition : ability.conditions)
        add(condition, compiled);
    compiled.amount = ability.amount;
    compiled.values = {ability.attack, ability.defence, ability.range};
    if (ability.per)
        compiled.per = compile(*ability.per);
    compiled.of = compile(ability.of);
    compiled.transfer = {compile(ability.cards), ability.to, ability.count, ability.pick, ability.pickBy, ability.top};
    if (ability.pay && ability.pay->points > 0)
        compiled.pointsToPay = ability.pay->points;
    else if (ability.pay)
        compiled.cardsToPay = {compile(ability.pay->cards), ability.pay->to, ability.pay->count};
    return compiled;
}

void AbilityCompiler::add(const Condition& condition, engine::Ability& ability)
{
    switch (condition.about) {
    case Condition::About::Terrain:
        ability.terrains &= static_cast<engine::TerrainBits>(condition.terrains.toInt());
        break;
    case Condition::About::Turn:
        ability.turn = overlapOf(ability.turn, condition.span);
        break;
    case Condition::About::Points:
        ability.points = overlapOf(ability.points, condition.span);
        break;
    case Condition::About::Cards:
        ability.counted.push_back({compile(condition.cards), condition.span});
        break;
    }
}

engine::Choice AbilityCompiler::compile(const CardChoice& choice)
{
    engine::Choice compiled{choice.who, choice.zones, choice.which, choice.kind};
    compiled.terrain = choice.terrain ? static_cast<engine::TerrainBits>(*choice.terrain) : engine::anyTerrain;
    compiled.race = static_cast<std::uint8_t>(choice.race);
    if (!choice.type.isEmpty())
        compiled.type = numberOf(choice.type);
    if (std::ranges::any_of(choice.stats, [](const auto& span) { return span.has_value(); })) {
        std::ranges::transform(choice.stats, compiled.stats.emplace().begin(),
                               [](const auto& span) { return span.value_or(engine::anyNumber); });
    }
    return compiled;
}

int AbilityCompiler::numberOf(const QString& type)
{
    const QString key = fold(type);
    const int number = m_types.value(key, static_cast<int>(std::min<qsizetype>(m_types.size(), engine::maxTypes - 1)));
    m_types.insert(key, number);
    return number;
}

Result<std::shared_ptr<const engine::Rulebook>> rulebookOf(std::span<const Card> cards)
{
    if (std::ranges::all_of(cards, [](const Card& card) { return card.abilities.isEmpty(); }))
        return std::shared_ptr<const engine::Rulebook>();
    // Only the types that an ability asks for get a number, so the abilities come first.
    AbilityCompiler compiler;
    std::vector<std::vector<engine::Ability>> abilities;
    for (const Card& card : cards)
        abilities.push_back(compiler.abilitiesOf(card));
    if (compiler.typeCount() > engine::maxTypes)
        return Error{
            "match-too-many-types",
            fill(RulebookOf::tr("These cards' abilities name %1 different types, and a match takes at most %2."),
                 compiler.typeCount(), engine::maxTypes)};
    std::vector<engine::Traits> traits;
    for (const Card& card : cards) {
        traits.push_back(compiler.traitsOf(card));
        traits.back().abilities = std::move(abilities[traits.size() - 1]);
    }
    return std::make_shared<const engine::Rulebook>(std::move(traits));
}

} // namespace everzone
