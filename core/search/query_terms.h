#pragma once

#include "core/base/result.h"
#include "core/search/query.h"

/// What the single terms of a query mean.
namespace everzone {

enum class Comparison { Has, Equal, NotEqual, Less, AtMost, Greater, AtLeast };

/// Words with no key: in a name or an ability text, or the whole code.
Query plainTerm(QStringView words);

/// `ownFields` are the names of the user's own fields. Each is a key too, with "_" or nothing between its words.
bool isQueryKey(QStringView key, const QStringList& ownFields = {});

/// `key` must be a query key. While `unfinished`, the start of a value stands for all that it could become.
Result<Query> keyTerm(QStringView key, Comparison comparison, const QString& value, bool unfinished,
                      const QStringList& ownFields = {});

} // namespace everzone
