#pragma once

#include "core/base/result.h"
#include "core/decks/deck.h"

#include <QHash>

namespace everzone {

/// Cockatrice knows a card, and finds its picture, by name alone. This gives each card a name that is the same for
/// every player, and no other game's: its Italian name if it has one, followed by its code.
class CockatriceNames {
public:
    explicit CockatriceNames(const Catalogue& catalogue);

    QString of(const Card& card) const { return m_names.value(card.code); }
    /// Empty if no card has that name.
    QString codeOf(const QString& name) const { return m_codes.value(name); }
    /// Without its ending; always one safe file name.
    QString pictureOf(const Card& card) const;

private:
    QHash<QString, QString> m_names;
    QHash<QString, QString> m_codes;
};

/// A card file for Cockatrice's `customsets` folder, with its texts in the current language. The cards are the
/// catalogue's.
QByteArray cockatriceCardFile(const std::vector<const Card*>& cards, const Catalogue& catalogue);

/// A .cod deck: units and supports in the main zone, the leader and the locations in the side one.
QByteArray cockatriceDeck(const Deck& deck, const Catalogue& catalogue, const QString& comments);

/// Reads every zone but the tokens.
Result<Deck> readCockatriceDeck(const QString& xml, const Catalogue& catalogue);

} // namespace everzone
