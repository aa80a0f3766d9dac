#include "core/engine/abilities/prospect.h"

#include "core/engine/abilities/ability_reader.h"

namespace everzone::engine {
namespace {

using Moment = Prospect::Moment;

/// None for a trigger that the coming clash can't bring.
std::optional<Moment> momentOf(const Ability& ability, bool isOwn)
{
    const Moment hits = isOwn ? Moment::OwnHit : Moment::EnemyHit;
    switch (ability.when) {
    case When::BattleStart:
        return std::nullopt;
    case When::Hits:
        return hits;
    case When::Withstands:
        return isOwn ? Moment::EnemyMiss : Moment::OwnMiss;
    case When::Falls:
        return isOwn ? Moment::EnemyHit : Moment::OwnHit;
    case When::OtherFalls:
        // A strike takes a watcher along with the cards of its own that it watches.
        return ability.of.who == Who::Enemy ? std::optional(hits) : std::nullopt;
    default:
        return Moment::BeforeClash;
    }
}

} // namespace

Prospect::Prospect(const View& view, int unseenUnits)
    : m_state(*view.m_state),
      m_seat(view.seat()),
      m_unseenUnits(view.step() == Step::Support ? 0 : unseenUnits),
      m_turn(view.turn() + (view.step() == Step::Surrender || view.turn() == 0 ? 1 : 0))
{
    if (!m_state.rulebook())
        return;
    const Player& own = m_state.player(m_seat);
    const SlotSet playable = ((own.hand | own.faceDown) & own.suiting) - own.units;
    m_candidates = (view.step() == Step::Support ? own.active : own.fighters() | own.active) | own.supports | playable;

    const AbilityReader reader(m_state);
    const Rulebook& rules = *m_state.rulebook();
    for (const int seat : view.enemies() | SeatSet::of(m_seat)) {
        const Player& player = m_state.player(seat);
        if (rules.of(view.location().id).signs != 0)
            addCopy(reader, {seat}, view.location().id, {});
        for (const int slot : seat == m_seat ? m_candidates : player.working()) {
            if (rules.of(player.cards[slot].id).signs != 0)
                addCopy(reader, {seat, player.indexes[slot]}, player.cards[slot].id,
                        seat == m_seat ? SlotSet::of(slot) : SlotSet());
        }
    }
}

void Prospect::addCopy(const AbilityReader& reader, Copy copy, CardId card, SlotSet carrier)
{
    const bool isSilenced = reader.isSilenced(copy);
    for (const Ability& ability : m_state.rulebook()->of(card).abilities) {
        if ((isSilenced && ability.effect != Effect::Silence) || ability.goesWithItsCard() ||
            !reader.suitsTheMoment(ability, copy.seat, m_turn))
            continue;
        if (ability.when != When::Enters ||
            !m_state.abilityState().seats[copy.seat].entered.has(static_cast<DeckIndex>(copy.index)))
            addTerm(reader, ability, copy, carrier);
    }
}

void Prospect::addTerm(const AbilityReader& reader, const Ability& ability, Copy copy, SlotSet carrier)
{
    const std::optional<Moment> moment = momentOf(ability, copy.seat == m_seat);
    if (!moment || m_termCount == capacity)
        return;
    const std::size_t firstCondition = m_conditionCount;
    bool canAct =
        ability.when != When::OtherEnters || addCondition(enteringTally(reader, ability.of, copy), {1, maxSlots});
    for (const CountedCondition& condition : ability.counted)
        canAct = canAct && addCondition(tallyOf(reader, condition.cards, copy), condition.count);
    if (!canAct) {
        m_conditionCount = firstCondition;
        return;
    }
    m_terms[m_termCount++] = {&ability,
                              copy.seat,
                              copy.index,
                              carrier.bits(),
                              *moment,
                              static_cast<std::uint8_t>(firstCondition),
                              static_cast<std::uint8_t>(m_conditionCount),
                              ability.per ? tallyOf(reader, *ability.per, copy) : Tally{1, 0, 0}};
}

/// Says whether it can hold at all.
bool Prospect::addCondition(Tally tally, Span span)
{
    if (tally.plus == 0 && tally.minus == 0)
        return span.has(tally.base);
    if (m_conditionCount == capacity)
        return false;
    m_conditions[m_conditionCount++] = {tally, span.least, span.most};
    return true;
}

int Prospect::unseenCount(int seat, const Choice& choice) const
{
    const Player& other = m_state.player(seat);
    if ((choice.zones & bitOf(Zone::Active)) == 0 || choice.kind == KindWanted::Support || !other.active.empty())
        return 0;
    const int units = std::min(m_unseenUnits, (other.faceDown | other.inactive).size());
    return choice.isNarrow() && choice.kind != KindWanted::Unit ? units / 2 : units;
}

Prospect::Tally Prospect::tallyOf(const AbilityReader& reader, const Choice& choice, Copy source) const
{
    Tally tally{0, 0, 0};
    const SeatSet seats = reader.concerned(choice.who, source.seat);
    for (const int seat : seats - SeatSet::of(m_seat))
        tally.base += reader.countOf(seat, choice, source) + unseenCount(seat, choice);
    if (!seats.has(m_seat))
        return tally;

    const Player& own = m_state.player(m_seat);
    const auto isNamed = [&](Zone zone) { return (choice.zones & bitOf(zone)) != 0; };
    if ((choice.zones & openZones) == 0) {
        tally.base += reader.countOf(m_seat, choice, source);
        tally.minus = (isNamed(Zone::Hand) ? own.hand : isNamed(Zone::FaceDown) ? own.faceDown : SlotSet()).bits();
        return tally;
    }
    const SlotSet joining = (isNamed(Zone::Active) ? m_candidates & own.units : SlotSet()) |
                            (isNamed(Zone::Supports) ? m_candidates - own.units : SlotSet());
    tally.plus = reader.fitting(choice, source, m_seat, joining).bits();
    if (isNamed(Zone::Inactive)) {
        const SlotSet idle = reader.fitting(choice, source, m_seat, own.active | own.inactive);
        tally.base += idle.size();
        tally.minus = idle.bits();
    }
    if (isNamed(Zone::Fallen)) {
        Choice fallen = choice;
        fallen.zones = bitOf(Zone::Fallen);
        tally.base += reader.countOf(m_seat, fallen, source);
    }
    return tally;
}

Prospect::Tally Prospect::enteringTally(const AbilityReader& reader, const Choice& choice, Copy source) const
{
    Tally tally{0, 0, 0};
    for (const int seat : reader.concerned(choice.who, source.seat)) {
        const Player& player = m_state.player(seat);
        SlotSet entering;
        for (const int slot : reader.fitting(choice, source, seat, seat == m_seat ? m_candidates : player.working())) {
            const DeckIndex index = player.indexes[slot];
            entering.addIf(!m_state.abilityState().seats[seat].entered.has(index) && source != Copy{seat, index}, slot);
        }
        if (seat == m_seat)
            tally.plus = entering.bits();
        else
            tally.base += entering.size() + unseenCount(seat, choice);
    }
    return tally;
}

bool Prospect::canShrink(const Term& term) const
{
    for (int at = term.firstCondition; at < term.endCondition; ++at) {
        const auto& [tally, least, most] = m_conditions[at];
        if (tally.minus != 0 || tally.with(m_candidates) > most)
            return true;
    }
    return term.per.minus != 0;
}

SlotSet Prospect::reachOf(const Term& term, int seat) const
{
    const Player& player = m_state.player(seat);
    const Choice& choice = term.ability->cards();
    SlotSet among = faceUpIn(player, choice.zones) - player.inactive;
    if (seat == m_seat && (choice.zones & bitOf(Zone::Active)) != 0)
        among |= m_candidates & player.units;
    if (term.ability->transfer.to == Zone::Inactive)
        among &= player.units;
    return AbilityReader(m_state).fitting(choice, {term.seat, term.index}, seat, among);
}

int Prospect::supplyFor(const Term& term, const Transfer& transfer) const
{
    const AbilityReader reader(m_state);
    const Choice& choice = transfer.cards;
    const Copy source{term.seat, term.index};
    if (choice.which == Which::Self)
        return 1;
    int supply = 0;
    for (const int seat : reader.concerned(choice.who, term.seat)) {
        const Player& player = m_state.player(seat);
        const bool isInHand = choice.zones == bitOf(Zone::Hand);
        if (seat == m_seat && (isInHand || choice.zones == bitOf(Zone::FaceDown))) {
            supply += reader.fitting(choice, source, seat, isInHand ? player.hand & armySlots : player.faceDown).size();
        } else if ((choice.zones & openZones) == 0) {
            const int size = reader.countOf(seat, choice, source);
            supply += choice.isNarrow() ? size / 2 : size;
        } else {
            supply += reader.countOf(seat, choice, source) + unseenCount(seat, choice);
            if (seat == m_seat && (choice.zones & bitOf(Zone::Active)) != 0)
                supply += reader.fitting(choice, source, seat, (m_candidates & player.units) - player.active).size();
        }
    }
    return transfer.count == allCards ? supply : std::min(supply, transfer.count);
}

} // namespace everzone::engine
