#pragma once

#include "core/base/result.h"
#include "core/cards/catalogue.h"

namespace everzone::cli {

/// The card of that code, or else the only one of that name. A refusal offers the closest names.
Result<const Card*> cardArgument(const QString& argument, const Catalogue& catalogue);

} // namespace everzone::cli
