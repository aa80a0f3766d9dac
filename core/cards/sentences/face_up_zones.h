#pragma once

#include "core/engine/ability_terms.h"

namespace everzone {

inline constexpr engine::ZoneBits faceUpUnits = bitOf(engine::Zone::Active) | bitOf(engine::Zone::Inactive);
inline constexpr engine::ZoneBits faceUpZones = faceUpUnits | bitOf(engine::Zone::Supports);

} // namespace everzone
