#pragma once

#include "core/engine/view.h"

#include <array>
#include <span>

namespace everzone::bots {

/// How two moves fared for the seat's side, each pair of results coming from one guess at what is hidden.
struct PairedResults {
    enum Result { Loss, Draw, Win };

    /// By the first move's result, then by the second's.
    std::array<std::array<int, 3>, 3> counts{};

    PairedResults& operator+=(const PairedResults& other);
    int count() const;
    /// From 0 to 1, with a draw as half a win.
    double chanceWithFirst() const;
    double chanceWithSecond() const;
    bool operator==(const PairedResults&) const = default;
};

/// Play-outs stop at whichever is reached first, but not before one guess. Neither depends on the clock.
struct PlayOutBudget {
    int guesses = 0;
    int work = 0; ///< In moves of a two-seat match with no abilities; other moves count for more.
};

/// Makes each of two legal moves of the view's seat and has standard bots play the match to its end, on one guess after
/// another at the other seats' cards, the order of every deck and the later locations. `fought` are the locations
/// turned up so far, the present one too. Nothing that the seat cannot know has a part in the result.
PairedResults playOutBoth(const engine::View& view, std::span<const engine::Location> fought, const engine::Move& first,
                          const engine::Move& second, PlayOutBudget budget, engine::Random random);

} // namespace everzone::bots
