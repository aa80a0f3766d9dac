#include "core/lab/explain/gauges.h"

#include "core/lab/first_seat.h"

#include <bit>

namespace everzone::lab {
namespace {

/// Follows side 0, in whichever seat, through one match.
class GaugeWatch : public engine::Listener {
public:
    GaugeWatch(Gauges& gauges, int seat) : m_gauges(gauges), m_seat(seat)
    {
        wantOnly<engine::BattleBegan, engine::Mulliganed, engine::Kept, engine::ArmyFormed, engine::Struck,
                 engine::Fell, engine::CardMoved, engine::PointsChanged, engine::MatchEnded>();
    }

    void notice(const engine::Event& event, const engine::State& state) override
    {
        if (const auto* began = std::get_if<engine::BattleBegan>(&event)) {
            endBattle();
            m_battle = {.terrain = std::countr_zero(began->location.terrain)};
        } else if (const auto* mulliganed = ofSeat<engine::Mulliganed>(event, m_seat)) {
            noteHand(mulliganed->discarded, true, state);
        } else if (const auto* kept = ofSeat<engine::Kept>(event, m_seat)) {
            noteHand(kept->hand, false, state);
        } else if (const auto* formed = std::get_if<engine::ArmyFormed>(&event)) {
            noteArmy(*formed, state);
        } else if (const auto* struck = std::get_if<engine::Struck>(&event)) {
            noteStrike(*struck);
        } else if (const auto* fell = ofSeat<engine::Fell>(event, m_seat)) {
            m_leaderFell |= std::ranges::count(fell->cards, engine::Role::Leader, &engine::Card::role) > 0;
        } else if (const auto* moved = ofSeat<engine::CardMoved>(event, m_seat)) {
            m_leaderFell |= moved->to == engine::Zone::Fallen && moved->card.role == engine::Role::Leader;
        } else if (const auto* points = std::get_if<engine::PointsChanged>(&event)) {
            const int lead = points->side == 0 ? points->change : -points->change;
            m_abilityLead += lead;
            m_battle.abilityLead += lead;
        } else if (std::holds_alternative<engine::MatchEnded>(event)) {
            endBattle();
            m_gauges.sample(Gauge::AbilityPoints).add(m_abilityLead);
            m_gauges.sample(Gauge::LeaderFalls).add(m_leaderFell);
        }
    }

private:
    struct Battle {
        int terrain = -1;
        bool hasDrawn = false;
        int dealt = 0;
        int taken = 0;
        int abilityLead = 0;
    };

    void noteHand(const engine::Cards& hand, bool isThrownBack, const engine::State& state)
    {
        if (std::exchange(m_battle.hasDrawn, true))
            return;
        const auto fights = [&](const engine::Card& card) {
            return card.role == engine::Role::Unit && isUsable(card, state, m_seat);
        };
        m_gauges.sample(Gauge::NoUnit, m_battle.terrain).add(std::ranges::none_of(hand, fights));
        m_gauges.sample(Gauge::Mulligans).add(isThrownBack);
    }

    void noteArmy(const engine::ArmyFormed& formed, const engine::State& state)
    {
        (formed.seat == m_seat ? m_own : m_enemy) = formed.army;
        if (formed.seat == m_seat && state.turn() == 1)
            m_gauges.sample(Gauge::UnusedResources).add(std::max(0, state.resources(m_seat) - formed.load));
        if (formed.seat == 1 && m_own.exists() && m_enemy.exists())
            m_gauges.sample(Gauge::StrikesFirst).add(m_own.range > m_enemy.range);
    }

    void noteStrike(const engine::Struck& struck)
    {
        const bool isOwn = struck.seat == m_seat;
        (isOwn ? m_battle.dealt : m_battle.taken) += struck.pointsLost;
        if (struck.targetArmy.exists())
            m_gauges.sample(isOwn ? Gauge::BreaksThrough : Gauge::Withstands).add(struck.succeeded == isOwn);
    }

    void endBattle()
    {
        if (m_battle.terrain < 0)
            return;
        m_gauges.sample(Gauge::BattlesLost, m_battle.terrain)
            .add(m_battle.dealt + m_battle.abilityLead < m_battle.taken);
        for (int terrain = 0; terrain < std::ssize(allTerrains); ++terrain)
            m_gauges.sample(Gauge::Ground, terrain).add(terrain == m_battle.terrain);
        m_gauges.sample(Gauge::DamageDealt).add(m_battle.dealt);
        m_gauges.sample(Gauge::DamageTaken).add(m_battle.taken);
    }

    Gauges& m_gauges;
    int m_seat;
    Battle m_battle;
    engine::Army m_own;
    engine::Army m_enemy;
    int m_abilityLead = 0;
    bool m_leaderFell = false;
};

} // namespace

bots::MatchOutcome Gauges::play(const Series& series, qint64 number)
{
    GaugeWatch watch(*this, series.seatOf(number));
    return series.play(number, &watch);
}

Estimate Gauges::reading(Gauge gauge, int terrain) const
{
    const Sample& values = m_samples[placeOf(gauge, terrain)];
    return isShare(gauge) ? rateOf(static_cast<double>(values.sum), values.count) : values.mean();
}

Gauges& Gauges::operator+=(const Gauges& other)
{
    for (std::size_t place = 0; place < m_samples.size(); ++place)
        m_samples[place] += other.m_samples[place];
    return *this;
}

bool isShare(Gauge gauge)
{
    using enum Gauge;
    return gauge != UnusedResources && gauge != AbilityPoints && gauge != DamageDealt && gauge != DamageTaken;
}

} // namespace everzone::lab
