#pragma once

#include "core/base/result.h"
#include "core/cards/card_entry.h"
#include "core/cards/catalogue.h"

/// Edits of stored cards, checked against the catalogue. None of them writes anything.
namespace everzone {

using CardEdits = QList<Edit<Card>>;

/// A card as a form gives it, with every value. Its code must be free, unless it is that of the card it replaces.
EnteredCard enterWholeCard(const Catalogue& catalogue, const CardEntry& entry, const Card* replaced);

/// Enters the same values for each card, leaving out those that its kind doesn't have. One bad value refuses all.
Result<CardEdits> editCards(const Catalogue& catalogue, const std::vector<const Card*>& cards, const CardEntry& entry);

/// Enters a block of cells, one row for each card and one column for each field. One bad value refuses all.
Result<CardEdits> editCells(const Catalogue& catalogue, const std::vector<const Card*>& cards,
                            const QList<Field>& fields, const QList<QStringList>& cells);

/// Adds to the copies owned of each card, as far as the bounds allow.
CardEdits addOwnedCopies(const std::vector<const Card*>& cards, int copies);

/// Whether the two cards have different values for that field.
bool differsIn(Field field, const Card& one, const Card& other);

/// Such as "Attack: 3 → 2; Owned: 0 → 4".
QString describeChanges(const Card& before, const Card& after);

} // namespace everzone
