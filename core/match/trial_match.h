#pragma once

#include "core/match/match.h"

namespace everzone {

/// A small match in which to try one card, which need not be in any library. A person has it in their first hand, or
/// fights on it if it is a location, against the standard bot. The other cards are stand-ins: plain units, and for
/// each choice of cards in its abilities some that fit. Terrain, turns and points are those that its conditions ask
/// for.
Match trialMatch(Card card);

} // namespace everzone
