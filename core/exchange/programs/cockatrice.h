#pragma once

#include "core/base/result.h"
#include "core/decks/deck.h"

#include <QHash>

namespace everzone {

/// Cockatrice knows a card, and finds its picture, by name alone. This gives each card of a catalogue a name of its
/// own in the current language: the card's, followed by its code where that is shared or can't name a file.
class CockatriceNames {
public:
    explicit CockatriceNames(const Catalogue& catalogue);

    QString of(const Card& card) const { return m_names.value(card.code); }
    /// Without its ending; always one safe file name.
    QString pictureOf(const Card& card) const;

private:
    QHash<QString, QString> m_names;
};

/// A card file for Cockatrice's `customsets` folder, in the current language. The cards are the catalogue's.
QByteArray cockatriceCardFile(const std::vector<const Card*>& cards, const Catalogue& catalogue);

/// A .cod deck: units and supports in the main zone, the leader and the locations in the side one.
QByteArray cockatriceDeck(const Deck& deck, const Catalogue& catalogue, const QString& comments);

/// Reads every zone but the tokens.
Result<Deck> readCockatriceDeck(const QString& xml, const Catalogue& catalogue);

} // namespace everzone
