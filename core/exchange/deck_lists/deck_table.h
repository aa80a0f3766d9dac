#pragma once

#include "core/base/result.h"
#include "core/decks/deck.h"

#include <QMap>

namespace everzone {

/// A line of a table with headings. The headings themselves, and the further lines of a tall cell, have no card.
struct DeckTableRow {
    std::optional<DeckLine> card; ///< Its count may be 0, and is not checked against the limit.
    int spareCopies = 0;          ///< From a column of the sideboard.
};

/// The rows of the tables with headings in a list, by their line from 0. A title, a total or a heading among them is
/// left to the reader of ordinary lines. Refuses a table that leaves the number of copies in doubt.
Result<QMap<qsizetype, DeckTableRow>> tableRowsIn(const QStringList& lines, const Catalogue& catalogue);

} // namespace everzone
