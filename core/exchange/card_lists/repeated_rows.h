#pragma once

#include "core/cards/card_entry.h"

/// One card on several rows, as collectors list it by condition or language.
namespace everzone {

/// Whether the two rows are about different copies of their card, by their notes, own fields or printing.
bool tellCopiesApart(const CardEntry& one, const CardEntry& other);

/// The entry of the earlier rows with a later one added: copies add up, and notes and own fields are joined. Nothing if
/// the rows disagree about the card itself. `soFar` is the card that the earlier ones give, `laterCard` that card with
/// the later one entered, and `stored` the library's, or null.
std::optional<CardEntry> withRowAdded(CardEntry earlier, const CardEntry& later, const Card& soFar,
                                      const Card& laterCard, const Card* stored);

/// Both texts with a comma between them, unless the first holds the second already.
QString joinedValues(const QString& values, const QString& more);

} // namespace everzone
