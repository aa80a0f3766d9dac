#pragma once

#include "core/decks/deck.h"

#include <optional>

namespace everzone {

/// The cards of one typed line, if some reading of it gives their very names or codes. Counts are not checked against
/// the limit. A name that several cards bear gives an unknown line.
std::optional<DeckLines> exactCardsIn(const QString& line, const Catalogue& catalogue);

/// For a line with no exact reading: the card whose code it holds, or else an unknown line.
DeckLine plainReadingOf(const QString& line, const Catalogue& catalogue);

/// The line's cells, without their quotes.
QStringList cellsOf(const QString& line, QChar separator);

/// The line without bullet, Markdown emphasis and closing comment.
QString bareLine(const QString& line);

} // namespace everzone
