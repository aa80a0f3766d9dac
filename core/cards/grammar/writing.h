#pragma once

#include "core/cards/grammar/facts.h"
#include "core/cards/grammar/grammar.h"

namespace everzone::grammar {

/// The sentence that says the facts, by the first alternative of each rule that fits them.
QString sentenceFor(const Facts& facts, const Grammar& grammar);

} // namespace everzone::grammar
