#pragma once

#include "core/cards/card_field.h"
#include "core/cards/card_sets.h"

/// Cards by a value that many share: a type, a rarity, an artist, or one of the user's own fields.
namespace everzone {

/// All that cards can be grouped by in this catalogue.
QList<FieldKey> groupingFields(const Catalogue& catalogue);

/// What a group of cards with no such value is called.
QString noValueTitle(const FieldKey& key);

struct CardGroup {
    QString value; ///< As its first card spells it. Empty for the cards that have none.
    CollectionCount count;
};

/// In natural order, with the cards that have no value last. A card is in the group of each of its types.
QList<CardGroup> groupCards(const std::vector<const Card*>& cards, const FieldKey& key);

} // namespace everzone
