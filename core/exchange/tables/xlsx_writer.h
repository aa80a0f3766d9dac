#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/cards/card.h"

#include <vector>

namespace everzone {

/// One sheet with the product's columns. Texts are stored as texts, so none is a formula, and the columns that take
/// only certain values offer them in a list.
Result<QByteArray> cardsXlsx(const std::vector<const Card*>& cards, Progress* progress = nullptr);

} // namespace everzone
