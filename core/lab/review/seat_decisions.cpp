#include "core/lab/review/seat_decisions.h"

#include "core/match/abilities/by_hand.h"
#include "core/match/decision.h"

#include <algorithm>
#include <set>

namespace everzone::lab {
namespace {

struct NotedDecision {
    int moveCount = 0;
    bool isUnusual = false;
};

std::vector<NotedDecision> noteDecisions(const Match& match, engine::State state, int seat)
{
    bots::StandardBot standard(state.setup().players[seat].deck);
    std::vector<NotedDecision> noted;
    bool lastIsSecret = false;
    for (int at = 0; at < std::ssize(match.moves); ++at) {
        const engine::Move& move = match.moves[at];
        const engine::Step step = state.step();
        const bool isByHand = engine::isByHand(move.action);
        if (isByHand && std::exchange(lastIsSecret, false))
            noted.pop_back();
        const bool decides = move.seat == seat && (isByHand ? isConcession(state, move) : forcedMove(state) != move);
        if (decides) {
            const engine::View view(state, seat);
            noted.push_back({at, !isSameChoice(view, move, standard.choose(view))});
        }
        std::ignore = state.play(move);
        const bool stepGoesOn = state.step() == step && state.seatToMove() > move.seat;
        lastIsSecret = stepGoesOn && step != engine::Step::Mulligan && (lastIsSecret || (decides && !isByHand));
    }
    return noted;
}

std::set<int> movesToExamine(const std::vector<NotedDecision>& noted, int most)
{
    std::set<int> moves;
    for (const bool unusual : {true, false}) {
        std::vector<int> group;
        for (const NotedDecision& decision : noted) {
            if (decision.isUnusual == unusual)
                group.push_back(decision.moveCount);
        }
        const auto taken = std::min(std::ssize(group), most - std::ssize(moves));
        for (std::ptrdiff_t number = 1; number <= taken; ++number)
            moves.insert(group[number * std::ssize(group) / taken - 1]);
    }
    return moves;
}

} // namespace

Result<SeatDecisions> decisionsOf(const Match& match, int seat, int most)
{
    RETURN_IF_ERROR(replay(match));
    auto position = replay(match, nullptr, 0);
    RETURN_IF_ERROR(position);
    engine::State& state = position->state;
    const std::vector<NotedDecision> noted = noteDecisions(match, state, seat);
    const std::set<int> examined = movesToExamine(noted, most);

    SeatDecisions decisions{position->setup, {}, {}, static_cast<int>(noted.size())};
    for (int at = 0; at < std::ssize(match.moves); ++at) {
        decisions.fought.resize(static_cast<std::size_t>(state.battle()), state.location());
        if (examined.contains(at))
            decisions.chosen.push_back({at, state, match.moves[at]});
        std::ignore = state.play(match.moves[at]);
    }
    return decisions;
}

} // namespace everzone::lab
