#pragma once

#include "core/decks/deck.h"

#include <QHash>

namespace everzone {

/// One picture that holds the faces of up to 70 cards, in rows. Locations are turned upright on it.
struct TabletopSheet {
    QString fileName;
    std::vector<const Card*> cards;
    int columns = 1;
    int rows = 1;
};

/// A deck as Tabletop Simulator's saved object, and the pictures that it refers to.
struct TabletopDeck {
    QByteArray savedObject;
    std::vector<TabletopSheet> sheets;
    QString backFileName;
};

/// Four piles: the army deck, the leader, the locations and the base locations. Unknown lines are left out.
/// `baseUrl` is where the pictures will be found; their names begin with `filePrefix`, except where `renamed`
/// gives another for such a name.
TabletopDeck tabletopDeck(const Deck& deck, const Catalogue& catalogue, const QString& description,
                          const QString& baseUrl, const QString& filePrefix,
                          const QHash<QString, QString>& renamed = {});

} // namespace everzone
