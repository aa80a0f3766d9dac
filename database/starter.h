#pragma once

#include "core/base/result.h"
#include "database/change.h"

namespace everzone {

/// The change that gives a bare library the starter cards and decks, read by the ordinary importers.
Result<Change> starterContents();

struct ShippedSet {
    QList<Card> cards;
    QList<Deck> decks; ///< With no ids yet.
};

/// The cards.csv and the decks of a folder of the program's resources. Its decks may hold `earlierCards` too.
Result<ShippedSet> readShippedSet(const QString& folder, const QList<Card>& earlierCards = {});

} // namespace everzone
