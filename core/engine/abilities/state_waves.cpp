// Which abilities fire, and in what order. A wave stops wherever a player has to be asked, and goes on from the answer.
#include "core/engine/abilities/ability_reader.h"

namespace everzone::engine {
namespace {

/// Marks what fires in one wave, before any of it happens.
class WaveReading {
public:
    WaveReading(const State& state, AbilityState& abilities) : m_state(state), m_abilities(abilities), m_reader(state)
    {
    }

    void battleStart()
    {
        for (const int seat : m_state.inBattle())
            fire({seat}, signOf(When::BattleStart));
    }

    void afterSupports()
    {
        std::array<Pile, maxSeats> entering;
        for (const int seat : m_state.inBattle()) {
            fire({seat}, signOf(When::EachTurn));
            const Player& player = m_state.player(seat);
            for (const int slot : player.working()) {
                const DeckIndex index = player.indexes[slot];
                const bool enters = m_abilities.seats[seat].entered.include(index);
                if (enters)
                    entering[seat].add(index);
                fire({seat, index}, player.cards[slot].id,
                     signOf(When::EachTurn) | (enters ? signOf(When::Enters) : 0));
            }
        }
        fireWatchers(When::OtherEnters, [&](int seat) -> const Pile& { return entering[seat]; });
    }

    void afterClash()
    {
        for (const int seat : m_state.inBattle()) {
            const Signs signs = (m_abilities.hit.has(seat) ? signOf(When::Hits) : 0) |
                                (m_abilities.withstood.has(seat) ? signOf(When::Withstands) : 0);
            if (!m_state.rulebook()->mentions(signs))
                continue;
            fire({seat}, signs);
            m_abilities.seats[seat].clashing.forEach([&](DeckIndex index) { fire({seat, index}, signs); });
        }
    }

    void falls()
    {
        if (!m_state.rulebook()->mentions(signOf(When::Falls) | signOf(When::OtherFalls)))
            return;
        for (const int seat : m_state.inBattle())
            m_abilities.seats[seat].fell.forEach([&](DeckIndex index) { fire({seat, index}, signOf(When::Falls)); });
        fireWatchers(When::OtherFalls, [&](int seat) -> const Pile& { return m_abilities.seats[seat].fell; });
    }

    bool firedAny() const { return m_firedAny; }
    bool needsCounts() const { return m_needsCounts; }

private:
    void fire(Copy copy, Signs signs)
    {
        fire(copy, copy.isLocation() ? m_state.location().id : m_reader.cardOf(copy).id, signs);
    }
    void fire(Copy copy, CardId card, Signs signs)
    {
        m_reader.forEachOf(copy, card, signs,
                           [this](const Source& source, const Ability& ability) { mark(source, ability); });
    }

    template <typename CardsOf>
    void fireWatchers(When when, CardsOf cardsOf)
    {
        m_reader.forEachWorking(signOf(when), [&](const Source& source, const Ability& ability) {
            bool saw = false;
            for (const int seat : m_reader.concerned(ability.of.who, source.seat)) {
                cardsOf(seat).forEach([&](DeckIndex index) {
                    const Copy other{seat, index};
                    saw = saw || (other != Copy(source) && m_reader.aimsAt(ability.of, source, other));
                });
            }
            if (saw)
                mark(source, ability);
        });
    }

    void mark(const Source& source, const Ability& ability)
    {
        AbilityState::Seat& own = m_abilities.seats[source.seat];
        if (((own.fired.of(source.index) >> source.number) & 1U) != 0)
            return;
        own.fired.add(source.index, source.number);
        own.due.add(source.index, source.number);
        m_firedAny = true;
        m_needsCounts = m_needsCounts || ability.per.has_value();
    }

    const State& m_state;
    AbilityState& m_abilities;
    AbilityReader m_reader;
    bool m_firedAny = false;
    bool m_needsCounts = false;
};

Places placesOf(const Player& player)
{
    Places places{player.indexes, player.active, player.inactive, player.supports, player.fallen};
    for (const Zone zone : {Zone::Hand, Zone::FaceDown, Zone::Deck, Zone::Retreat})
        places.hiddenSizes[static_cast<std::size_t>(zone)] = player.sizeOf(zone);
    return places;
}

} // namespace

void State::beginWaves(AbilityState::Next next)
{
    m_abilities->next = next;
    if (readWave(true))
        continueWaves();
    else
        goOnAfterWaves();
}

bool State::readWave(bool isFirst)
{
    using enum AbilityState::Next;
    WaveReading reading(*this, *m_abilities);
    if (holdsTwoSides(m_inBattle)) {
        if (isFirst && m_abilities->next == Deployment)
            reading.battleStart();
        else if (isFirst && m_abilities->next == Clash)
            reading.afterSupports();
        else if (isFirst)
            reading.afterClash();
        if (m_abilities->anyFell)
            reading.falls();
    }
    for (int seat = 0; m_abilities->anyFell && seat < m_seatCount; ++seat)
        m_abilities->seats[seat].fell = {};
    m_abilities->anyFell = false;
    if (!reading.firedAny())
        return false;
    for (const int seat : reading.needsCounts() ? m_inBattle : SeatSet())
        m_abilities->seats[seat].atWaveStart = placesOf(m_players[seat]);
    readProtection();
    return true;
}

void State::continueWaves()
{
    do {
        for (const int seat : m_inBattle) {
            for (AbilityMarks& due = m_abilities->seats[seat].due; !due.empty();) {
                const auto [index, number] = due.takeFirst();
                if (!beginEffect({seat, index}, number))
                    return;
            }
        }
        settlePoints();
    } while (readWave(false));
    goOnAfterWaves();
}

void State::settlePoints()
{
    for (int side = 0; side < m_sideCount; ++side) {
        const int change = m_abilities->pointsGained[side] - m_abilities->pointsPaid[side];
        m_abilities->pointsGained[side] = m_abilities->pointsPaid[side] = 0;
        if (change != 0)
            changePoints(side, change);
    }
    eliminateSpentSides();
}

void State::changePoints(int side, int change)
{
    const int before = m_points[side];
    const int after = std::clamp(before + change, 0, maxPoints);
    m_points[side] = side == m_setup->endlessSide ? before : after;
    announce([&] { return PointsChanged{side, after - before, m_points[side]}; });
}

void State::eliminateSpentSides()
{
    for (const int seat : m_inBattle) {
        if (m_points[m_sides[seat]] == 0 && m_alive.has(seat))
            eliminateSideOf(seat);
    }
}

void State::goOnAfterWaves()
{
    if (!holdsTwoSides(m_inBattle) || m_abilities->next == AbilityState::Next::EndOfTurn)
        endTurn();
    else if (m_abilities->next == AbilityState::Next::Clash)
        beginClash();
    else
        ask(Step::Deployment, m_inBattle);
}

} // namespace everzone::engine
