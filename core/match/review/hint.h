#pragma once

#include "core/match/match_course.h"

namespace everzone {

/// The strong bot's move for the seat to move, after that many moves. A hint and the review of a match both ask here,
/// so they agree. The match's seed has no part in it.
engine::Move strongChoice(const engine::State& state, int moveCount, int effort = bots::Bot::tableEffort);

/// Whether two moves of the view's seat differ in nothing but which copies they take.
bool isSameChoice(const engine::View& view, const engine::Move& one, const engine::Move& other);

/// False where every other side is a goldfish, so that the chances of winning say nothing.
bool hasRealRival(const Match& match, int seat);

/// The chances of winning the match, from 0 to 1, as far as the player can tell.
struct HintChances {
    double withHint = 0;
    std::optional<engine::Move> other; ///< The move that the hint was compared with.
    double withOther = 0;
    bool otherWasPicked = false; ///< It is what the person had picked before asking.

    /// Whether the play-outs are too few to tell the two apart.
    bool isTooClose() const;
};

struct Hint {
    engine::Move move;
    std::optional<HintChances> chances; ///< None against a goldfish.
};

/// The strong bot's move, compared with the other answer or with what the person has `picked`. Where that one plays
/// out clearly better, it is the hint instead.
Hint hintFor(const MatchCourse& course, const std::optional<engine::Move>& picked);

} // namespace everzone
