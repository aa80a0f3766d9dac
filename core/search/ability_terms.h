#pragma once

#include "core/base/result.h"
#include "core/search/query.h"

/// The terms about abilities: `does:draw` and `is:unplayed`.
namespace everzone {

bool isAbilityKey(QStringView key);

/// `key` must be one of them. While `unfinished`, the start of a value stands for all that it could become.
Result<Query> abilityTerm(QStringView key, const QString& values, bool unfinished);

/// The card's bits for Query::Test::Does and Query::Test::Is.
unsigned deedsOf(const Card& card);
unsigned playedBitOf(const Card& card);

} // namespace everzone
