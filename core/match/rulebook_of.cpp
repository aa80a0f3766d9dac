#include "core/match/rulebook_of.h"

#include "core/base/fill.h"
#include "core/cards/folding.h"
#include "core/engine/abilities/rulebook.h"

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

/// Numbers the types as it meets them.
class Compiler {
public:
    engine::Ability compile(const Ability& ability)
    {
        engine::Ability compiled{ability.when, ability.effect, ability.who, ability.until, ability.bans, ability.may};
        for (const Condition& condition : ability.conditions)
            add(condition, compiled);
        compiled.amount = ability.amount;
        compiled.values = {ability.attack, ability.defence, ability.range};
        if (ability.per)
            compiled.per = compile(*ability.per);
        compiled.of = compile(ability.of);
        compiled.transfer = {compile(ability.cards), ability.to,     ability.count,
                             ability.pick,           ability.pickBy, ability.top};
        if (ability.pay && ability.pay->points > 0)
            compiled.pointsToPay = ability.pay->points;
        else if (ability.pay)
            compiled.cardsToPay = {compile(ability.pay->cards), ability.pay->to, ability.pay->count};
        return compiled;
    }

    /// By folded name.
    const QHash<QString, int>& types() const { return m_types; }

private:
    void add(const Condition& condition, engine::Ability& ability)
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

    engine::Choice compile(const CardChoice& choice)
    {
        engine::Choice compiled{choice.who, choice.zones, choice.which, choice.kind};
        compiled.terrain = choice.terrain ? static_cast<engine::TerrainBits>(*choice.terrain) : engine::anyTerrain;
        compiled.race = static_cast<std::uint8_t>(choice.race);
        if (!choice.type.isEmpty()) {
            const QString type = fold(choice.type);
            compiled.type = m_types.value(type, static_cast<int>(m_types.size()));
            m_types.insert(type, compiled.type);
        }
        if (std::ranges::any_of(choice.stats, [](const auto& span) { return span.has_value(); })) {
            std::ranges::transform(choice.stats, compiled.stats.emplace().begin(),
                                   [](const auto& span) { return span.value_or(engine::anyNumber); });
        }
        return compiled;
    }

    QHash<QString, int> m_types;
};

} // namespace

Result<std::shared_ptr<const engine::Rulebook>> rulebookOf(std::span<const Card> cards)
{
    if (std::ranges::all_of(cards, [](const Card& card) { return card.abilities.isEmpty(); }))
        return std::shared_ptr<const engine::Rulebook>();
    Compiler compiler;
    std::vector<engine::Traits> traits(cards.size());
    for (std::size_t id = 0; id < cards.size(); ++id) {
        for (const Ability& ability : cards[id].abilities.mid(0, engine::maxAbilities))
            traits[id].abilities.push_back(compiler.compile(ability));
    }
    if (compiler.types().size() > engine::maxTypes)
        return Error{
            "match-too-many-types",
            fill(RulebookOf::tr("These cards' abilities name %1 different types, and a match takes at most %2."),
                 compiler.types().size(), engine::maxTypes)};
    for (std::size_t id = 0; id < cards.size(); ++id) {
        traits[id].race = static_cast<std::uint8_t>(cards[id].race);
        for (const QString& type : cards[id].types) {
            if (const int bit = compiler.types().value(fold(type), -1); bit >= 0)
                traits[id].types.set(bit);
        }
    }
    return std::make_shared<const engine::Rulebook>(std::move(traits));
}

} // namespace everzone
