#include "core/match/forecast.h"

#include "core/engine/abilities/rulebook.h"

namespace everzone {
namespace {

using engine::Action;
using engine::Step;

class Forecaster : public engine::Listener {
public:
    explicit Forecaster(int seat) : m_seat(seat) {}

    void notice(const engine::Event& event, const engine::State& state) override
    {
        if (!forecast.afterMove && (isOwn<engine::Activated>(event) || isOwn<engine::Deactivated>(event) ||
                                    isOwn<engine::SupportPlayed>(event)))
            forecast.afterMove = state;
        if (const auto* fired = std::get_if<engine::AbilityFired>(&event)) {
            const engine::Ability& ability = state.rulebook()->of(fired->source.card).abilities[fired->source.number];
            m_isBlind = m_isBlind || ability.effect == engine::Effect::Move;
        }
        if (const auto* strike = std::get_if<engine::Struck>(&event); strike && !m_isBlind)
            forecast.strikes.push_back(*strike);
    }

    bool isBlind() const { return m_isBlind; }

    Forecast forecast;

private:
    template <typename Type>
    bool isOwn(const engine::Event& event) const
    {
        const auto* found = std::get_if<Type>(&event);
        return found && found->seat == m_seat;
    }

    int m_seat;
    bool m_isBlind = false; ///< What was moved may have been hidden.
};

} // namespace

Forecast forecastOf(const engine::State& state, const engine::Move& move)
{
    if (move.action != Action::Activate && move.action != Action::Deactivate && move.action != Action::Support)
        return {};
    engine::State future = state;
    Forecaster forecaster(move.seat);
    // A move by hand that changes nothing begins the step again, and so forgets what the others chose in secret.
    if (future.play({move.seat, Action::ModifyByHand, {}, move.seat}) != engine::Refusal::None)
        return {};
    while (
        future.turnsPlayed() == state.turnsPlayed() &&
        (future.step() == Step::Activation || future.step() == Step::Deactivation || future.step() == Step::Support)) {
        const int seat = future.seatToMove();
        engine::Move next{seat, future.step() == Step::Deactivation ? Action::Deactivate : Action::Support};
        if (future.step() == Step::Activation)
            next = {seat, Action::Activate, future.player(seat).active};
        const bool isTheMove = seat == move.seat && future.step() == state.step();
        if (future.play(isTheMove ? move : next, &forecaster) != engine::Refusal::None)
            break;
    }
    if (future.step() == Step::Target && forecaster.forecast.strikes.empty() && !forecaster.isBlind()) {
        auto& armies = forecaster.forecast.armies.emplace();
        for (const int seat : future.inBattle())
            armies[seat] = future.army(seat);
    }
    return std::move(forecaster.forecast);
}

} // namespace everzone
