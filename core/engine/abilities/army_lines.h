#pragma once

#include "core/engine/view.h"

namespace everzone::engine {

/// One thing that goes into an army's values. All of it is in plain sight.
struct ArmyLine {
    enum class Kind : std::uint8_t {
        Unit,      ///< With `rangeHighest`, its range is what it adds to the highest before it.
        Support,   ///< One's own, or an enemy's, as the source's seat tells.
        Ability,   ///< An `always` one.
        ForTurn,   ///< The sum of the Modified events of this turn…
        ForBattle, ///< …and of those that last the battle.
        Floor,     ///< What lifts a total below 0 to 0.
        Shield,    ///< No part of the values: see `shield`.
    };

    Kind kind = Kind::Unit;
    Source source; ///< Of no meaning for ForTurn, ForBattle and Floor.
    Values values;
    int times = 1; ///< What an ability's `per` counts.
    int shield = 0;
};

/// The lines add up to the army that the seat's cards make now. With no army there are at most shields.
std::vector<ArmyLine> armyLines(const State& state, int seat);

} // namespace everzone::engine
