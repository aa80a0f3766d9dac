#include "core/bots/play_match.h"

#include <stdexcept>

namespace everzone::bots {

MatchOutcome playMatch(const engine::Setup& setup, engine::Seed seed, std::span<const BotKind> kinds,
                       engine::Listener* listener, std::vector<engine::Move>* moves, double effort)
{
    engine::State state(setup, seed, listener);
    std::array<Bot, engine::maxSeats> bots;
    for (int seat = 0; seat < state.seatCount(); ++seat)
        bots[seat] = Bot(kinds[seat], seed, seat, effort);
    return playOut(state, bots, listener, moves);
}

MatchOutcome playOut(engine::State& state, std::span<Bot> bots, engine::Listener* listener,
                     std::vector<engine::Move>* moves)
{
    MatchOutcome outcome;
    for (; !state.isOver(); ++outcome.moves) {
        const int seat = state.seatToMove();
        const engine::Move move = bots[seat].choose(engine::View(state, seat));
        playBotMove(state, move, listener);
        if (moves)
            moves->push_back(move);
    }
    outcome.winner = state.winner();
    for (int side = 0; side < state.sideCount(); ++side)
        outcome.commandPoints[side] = state.commandPoints(side);
    outcome.battles = state.battle();
    outcome.turns = state.turnsPlayed();
    return outcome;
}

void playBotMove(engine::State& state, const engine::Move& move, engine::Listener* listener)
{
    if (state.play(move, listener) != engine::Refusal::None)
        throw std::logic_error("A bot chose an illegal move");
}

} // namespace everzone::bots
