#pragma once

#include "core/base/progress.h"
#include "core/base/result.h"
#include "core/cards/card.h"

#include <vector>

namespace everzone {

/// How a card list is written. Every style reads back to the same cards.
struct ListStyle {
    /// Of a table's headings and values; with none, they are the ids that scripts rely on.
    std::optional<Language> language;
    /// Leaves out quantities, notes and own fields, so that whoever imports the list keeps theirs.
    bool isForSharing = false;
};

/// The headings, and a row for each card.
QList<QStringList> cardRows(const std::vector<const Card*>& cards, const ListStyle& style = {});

/// The same as a workbook, in which the columns that take only certain values offer them in a list.
Result<QByteArray> cardsXlsx(const std::vector<const Card*>& cards, Progress* progress = nullptr,
                             const ListStyle& style = {});

} // namespace everzone
