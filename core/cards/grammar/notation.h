#pragma once

#include "core/cards/grammar/grammar.h"

namespace everzone::grammar {

/// The rules of a grammar file by name, not yet linked to each other. Each new word gets the next symbol.
std::map<QString, Node> rulesFrom(const QStringList& lines, QHash<QString, int>& symbols);

} // namespace everzone::grammar
