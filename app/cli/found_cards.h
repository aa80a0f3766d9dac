#pragma once

#include "app/cli/context.h"

namespace everzone::cli {

/// The cards that match the query made of these words, by code, those of hidden sets too. They live as long as the
/// context.
Result<std::vector<const Card*>> foundCards(Context& context, const QStringList& queryWords);

} // namespace everzone::cli
