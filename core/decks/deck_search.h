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

/// Every tag in use, sorted.
QStringList tagsOf(const QList<Deck>& decks);

} // namespace everzone
