#pragma once

#include "core/base/result.h"
#include "core/cards/card.h"

namespace everzone {

/// The abilities that a cell or an input gives for this card: sentences in either language, or the JSON array of a card
/// object. A blank is none.
Result<QList<Ability>> typedAbilities(const QString& text, const Card& card);

} // namespace everzone
