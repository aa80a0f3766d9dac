#pragma once

#include "core/decks/deck.h"

namespace everzone {

/// The digits of fingerprints and deck codes: Crockford's base 32, which leaves out the letters that get misread.
inline constexpr QStringView base32Digits = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// One line per card, in an order that depends only on the cards: by code, then the lines with no code by their text.
DeckLines canonicalLines(const DeckLines& lines);

/// A hash of the cards and counts, such as "7K2M-QX9D-04TA". Order, language and the deck's name play no part.
QString fingerprintOf(const DeckLines& lines);

} // namespace everzone
