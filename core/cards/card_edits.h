#pragma once

#include "core/base/result.h"
#include "core/cards/card_entry.h"
#include "core/cards/catalogue.h"

/// Edits of stored cards, checked against the catalogue. None of them writes anything.
namespace everzone {

using CardEdits = QList<Edit<Card>>;

/// enterCard(), and what only the catalogue can tell: the code must be free, and a set keeps its known spelling.
EnteredCard enterCardInto(const Catalogue& catalogue, const CardEntry& entry, const Card* stored);

/// Enters the same values for each card, leaving out those that its kind doesn't have. One bad value refuses all.
Result<CardEdits> editCards(const Catalogue& catalogue, const std::vector<const Card*>& cards, const CardEntry& entry);

/// Enters a block of cells, one row for each card and one column for each field. One bad value refuses all.
Result<CardEdits> editCells(const Catalogue& catalogue, const std::vector<const Card*>& cards,
                            const QList<Field>& fields, const QList<QStringList>& cells);

/// Adds to the copies owned of each card, as far as the bounds allow.
CardEdits addOwnedCopies(const std::vector<const Card*>& cards, int copies);

/// Such as "Attack: 3 → 2; Owned: 0 → 4".
QString describeChanges(const Card& before, const Card& after);

/// The set whose name differs from this one at most in case and accents; null if there is none.
const CardSet* findSet(const Catalogue& catalogue, const QString& name);

} // namespace everzone
