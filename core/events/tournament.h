#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/decks/format.h"

#include <QDate>

namespace everzone {

/// An event that lists are registered for.
struct Tournament {
    qint64 id = 0;
    QString name;
    QDate date;
    Format format; ///< A copy, so that a later edit of the library's format changes no verdict.

    bool operator==(const Tournament&) const = default;
};

/// A list as it was handed in. It is frozen: it holds its own copy of its cards, and refers to nothing in the library.
struct Registration {
    qint64 id = 0; ///< Later lists have larger ones.
    qint64 tournamentId = 0;
    QString player;
    QString source; ///< The name of its file; empty if it was pasted or taken from the shelf.
    QString deckName;
    DeckLines lines;
    QList<Card> cards; ///< The known cards of the lines, in their order, with only what a judge goes by.
    LocalText failure; ///< Why it could not be read; empty if it could.

    bool isReadable() const { return failure.isEmpty(); }
    Deck deck() const { return {.name = deckName, .lines = lines}; }
    Catalogue catalogue() const { return Catalogue({cards.begin(), cards.end()}); }

    bool operator==(const Registration&) const = default;
};

/// On one line, and no longer than a name may be.
QString playerNameFrom(const QString& typed);

/// The deck as it is now, for that player.
Registration frozen(const QString& player, const Deck& deck, const Catalogue& catalogue);

/// Takes out of `lists` those that came from the same file as one of `registered` and haven't changed, so that a folder
/// can be dropped again when late lists arrive. Gives how many.
int removeAlreadyRegistered(QList<Registration>& lists, const QList<Registration>& registered);

} // namespace everzone
