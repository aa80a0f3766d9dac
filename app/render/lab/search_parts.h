#pragma once

#include "app/render/lab/report.h"
#include "core/lab/swaps.h"

#include <QJsonArray>

/// What the reports on advice and on the searches share.
namespace everzone::lab {

/// Adds the copy limit in use to the conditions and the JSON, and a caution if any cards were left out.
void stateLimits(Report& report, const SwapLimits& limits, const Format& format, int cardsLeftOut);

/// Says which of the decks are not legal and how much of them is played, and if the search was stopped.
void stateDecks(Report& report, const QList<Deck>& decks, const Catalogue& catalogue, const Format& format,
                bool stopped);

/// `[{"code", "name", "count", "kind"}]`, in the order of a deck list.
QJsonArray linesToJson(const DeckLines& lines, const Catalogue& catalogue);

/// The deck under that title, with a line for each of its sections.
Passage listPassage(const QString& title, const Deck& deck, const Catalogue& catalogue);

} // namespace everzone::lab
