#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/cards/card.h"

#include <vector>

namespace everzone {

/// The headings, and a row for each card.
QList<QStringList> cardRows(const std::vector<const Card*>& cards);

/// The same as a workbook, in which the columns that take only certain values offer them in a list.
Result<QByteArray> cardsXlsx(const std::vector<const Card*>& cards, Progress* progress = nullptr);

} // namespace everzone
