#pragma once

#include "core/cards/card.h"

#include <vector>

/// The fields that users add to cards for themselves, such as a price or a shelf.
namespace everzone {

/// The names of the own fields that these cards have, in natural order.
QStringList ownFieldsOf(const std::vector<const Card*>& cards);

} // namespace everzone
