#pragma once

#include "core/exchange/packs/pack_import.h"

namespace everzone {

class Library;

/// A library's setting. While it is empty, the window offers the expansion to a library that has never had it.
inline constexpr QLatin1String expansionOfferedSetting("expansion/offered");

/// The expansion with its format and its decks, whose notes are in the current language, as a pack for that library.
/// It brings along any starter cards that its decks need and the library lacks, and its format replaces no other.
Result<Pack> expansionFor(const PackTarget& target);

/// The deck's notes. While they are still our lines on how to play it, they follow the current language.
QString shownNotesOf(const Deck& deck);

/// Stores all of it, unasked: for a library that is being created.
Status addExpansion(Library& library);

} // namespace everzone
