#pragma once

#include "core/base/result.h"
#include "core/cards/card.h"

#include <QByteArray>

#include <vector>

namespace everzone {

/// A whole card list, in any format, as it would be imported into an empty catalogue. Errors name the file.
Result<std::vector<Card>> readCardList(const QByteArray& bytes, const QString& fileName);

} // namespace everzone
