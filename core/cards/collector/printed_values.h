#pragma once

#include "core/cards/card_field.h"

/// An X or a * that a card shows where a number would stand. It is kept and shown, and counts as the least that the
/// value can be without a sign: 0, or 1 for turns.
namespace everzone {

/// "X" or "*", with a minus where the card's kind allows one; empty if the text is no such thing.
QString printedSignFrom(QStringView text, Kind kind, Field numberField);

inline bool isPrintedAsSign(const Card& card, Field field)
{
    return !card.printed.isEmpty() && card.printed.contains(idOf(field));
}

/// Such as "Attack is printed as X, and counts as 0."; empty for a card with plain numbers.
QString printedNotice(const Card& card);

} // namespace everzone
