#pragma once

#include "core/match/match.h"

namespace everzone {

/// A legal move of the view's seat as an instruction: "Activate Lancer, Wall (attack 18, defence 14, range 11)". Of the
/// moves by hand, it has words only for conceding.
QString describeMove(const Match& match, const engine::View& view, const engine::Move& move);

} // namespace everzone
