#pragma once

#include "core/cards/card_entry.h"

#include <vector>

/// The fields that users add to cards for themselves, such as a price or a shelf.
namespace everzone {

inline constexpr int mostOwnFields = 400;

/// The names of the own fields that these cards have, in natural order.
QStringList ownFieldsOf(const std::vector<const Card*>& cards);

/// The name among `known` that differs from the typed one at most in case and accents; else the typed one, tidied.
QString ownFieldSpelling(const QStringList& known, const QString& typed);

/// Puts the typed texts, by their names, into the card. A blank takes that field from it.
QList<FieldFault> enterOwnFields(Card& card, const QMap<QString, QString>& typed);

/// As a heading, this before a name makes it an own field's, even if it is "Attack".
inline constexpr QStringView ownFieldPrefix = u"extra:";

/// The own field that a heading names, with or without that prefix.
QString ownFieldOfHeading(const QString& heading);

} // namespace everzone
