#pragma once

#include "core/decks/deck.h"

namespace everzone {

struct DeckSearch {
    enum class Order { Newest, Name };

    QString words;          ///< Each must be in the deck's name, tags, notes, format or the name of one of its cards.
    Race race = Race::None; ///< None for any.
    QString tag;            ///< Empty for any.
    Order order = Order::Newest;
};

/// The ids of the decks that fit.
QList<qint64> findDecks(const QList<Deck>& decks, const Catalogue& catalogue, const DeckSearch& search);

/// Whether the deck is made of hidden sets alone, and so is out of sight like its cards. One that has nothing but its
/// base locations yet is not.
bool isPutAway(const Deck& deck, const Catalogue& catalogue);

/// The decks that are not put away, and the one of `keptId` in any case.
QList<Deck> decksInUse(QList<Deck> decks, const Catalogue& catalogue, qint64 keptId = 0);

/// Every tag in use, sorted.
QStringList tagsOf(const QList<Deck>& decks);

} // namespace everzone
