#pragma once

#include "core/base/result.h"
#include "core/cards/card.h"
#include "core/engine/setup.h"

#include <span>

namespace everzone {

/// The cards' abilities as the engine plays them, with each card's place as its id. Null if none has any.
Result<std::shared_ptr<const engine::Rulebook>> rulebookOf(std::span<const Card> cards);

} // namespace everzone
