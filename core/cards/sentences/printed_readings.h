#pragma once

#include "core/base/progress.h"
#include "core/cards/catalogue.h"
#include "core/cards/sentences/played.h"

namespace everzone {

/// Every type that a card has, once, in alphabetical order.
QStringList typesIn(const Catalogue& catalogue);

struct PrintedReading {
    Card before;
    Card after; ///< With the abilities that its text gives; the same if it gives none.
    Played played = Played::Not;
};

/// For each card whose text isn't fully played, of one set or of all; those that can be read come first.
QList<PrintedReading> readPrintedTexts(const Catalogue& catalogue, const std::optional<QString>& set,
                                       Progress& progress);

} // namespace everzone
