#pragma once

#include "core/bots/bot.h"

#include <span>
#include <vector>

namespace everzone::bots {

struct MatchOutcome {
    std::optional<int> winner;                         ///< A side, or none for a draw.
    std::array<int, engine::maxSeats> commandPoints{}; ///< By side.
    int battles = 0;
    int turns = 0; ///< Combat turns begun.
    int moves = 0;

    bool operator==(const MatchOutcome&) const = default;
};

/// Plays a whole match with one kind of bot for each seat. The seed decides the shuffles and the bots' choices. The
/// moves are added to `moves`, if given: with the same seed they make a Match that replays. `effort` is the strong
/// bot's.
MatchOutcome playMatch(const engine::Setup& setup, engine::Seed seed, std::span<const BotKind> kinds,
                       engine::Listener* listener = nullptr, std::vector<engine::Move>* moves = nullptr,
                       double effort = 1);

/// Plays on from any position to the end, with one bot for each seat.
MatchOutcome playOut(engine::State& state, std::span<Bot> bots, engine::Listener* listener = nullptr,
                     std::vector<engine::Move>* moves = nullptr);

/// Plays a move that a bot chose. An illegal one is a fault in that bot, and throws rather than skew a result.
void playBotMove(engine::State& state, const engine::Move& move, engine::Listener* listener = nullptr);

} // namespace everzone::bots
