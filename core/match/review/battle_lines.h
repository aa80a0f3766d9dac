#pragma once

#include "core/match/match.h"

namespace everzone {

/// What came of one battle.
struct BattleLine {
    using Points = std::array<int, engine::maxSeats>; ///< By side.

    int battle = 0;    ///< From 1.
    int location = 0;  ///< A place in Match::cards.
    int moveCount = 0; ///< How many moves had been made when it began.
    int turns = 0;     ///< Combat turns begun.
    Points before{};
    std::vector<Points> afterTurns; ///< One for each turn, and one even where none began.
    engine::SeatSet surrendered;
    engine::SeatSet eliminated;
    std::optional<int> concededBy; ///< A seat.
    bool isOver = false;

    const Points& after() const { return afterTurns.back(); }
};

/// A line for each battle that has begun. Refuses what replay() refuses.
Result<std::vector<BattleLine>> battleLinesOf(const Match& match);

/// "Ada surrenders", in the current language.
QString endingOf(const Match& match, const BattleLine& line);

/// "16 (−4)": the side's points after the battle, with what it changed.
QString pointsAfter(const BattleLine& line, int side);

/// The names of each side's players, by side.
QStringList sideNames(const Match& match);

} // namespace everzone
