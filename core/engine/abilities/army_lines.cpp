#include "core/engine/abilities/army_lines.h"

#include "core/engine/abilities/ability_reader.h"

namespace everzone::engine {
namespace {

using Kind = ArmyLine::Kind;

void addCards(std::vector<ArmyLine>& lines, const State& state, int seat)
{
    const Options options = state.setup().options;
    const auto add = [&](Kind kind, int owner, int slot, Values values) {
        const Player& player = state.player(owner);
        if (kind == Kind::Unit || values != Values())
            lines.push_back({kind, {{owner, player.indexes[slot]}, player.cards[slot].id}, values});
    };
    const Player& own = state.player(seat);
    Army units;
    for (const int slot : own.active) {
        const Army before = units;
        units = withUnit(units, own.cards[slot], options);
        add(Kind::Unit, seat, slot, units + before * -1);
    }
    for (const int slot : own.supports)
        add(Kind::Support, seat, slot, own.cards[slot].effectOnOwnArmy(units.units, options));
    for (const int enemy : state.enemiesOf(seat)) {
        const Player& other = state.player(enemy);
        for (const int slot : other.working() & other.supports)
            add(Kind::Support, enemy, slot, other.cards[slot].effectOnEnemies());
    }
}

void addAbilities(std::vector<ArmyLine>& lines, const State& state, int seat, bool hasArmy)
{
    const AbilityReader reader(state);
    const Signs signs = signOf(Effect::Shield) | (hasArmy ? signOf(Effect::Modify) : 0);
    reader.forEachWorking(signs, [&](const Source& source, const Ability& ability) {
        const int times = reader.timesOf(ability, source);
        if (times == 0 || !reader.concerned(ability.who, source.seat).has(seat))
            return;
        if (ability.effect == Effect::Shield)
            lines.push_back({Kind::Shield, source, {}, times, ability.amount * times});
        else
            lines.push_back({Kind::Ability, source, ability.values * times, times});
    });
    const AbilityState::Seat& own = state.abilityState().seats[seat];
    for (const auto& [kind, values] : {std::pair(Kind::ForTurn, own.forTurn), {Kind::ForBattle, own.forBattle}}) {
        if (hasArmy && values != Values())
            lines.push_back({kind, {}, values});
    }
}

} // namespace

std::vector<ArmyLine> armyLines(const State& state, int seat)
{
    std::vector<ArmyLine> lines;
    const Army army = state.formedArmy(seat);
    if (army.exists())
        addCards(lines, state, seat);
    if (state.rulebook())
        addAbilities(lines, state, seat, army.exists());
    Values lift = army;
    for (const ArmyLine& line : lines)
        lift = lift + line.values * -1;
    if (lift != Values())
        lines.push_back({Kind::Floor, {}, lift});
    return lines;
}

} // namespace everzone::engine
