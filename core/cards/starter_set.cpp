#include "core/cards/starter_set.h"

#include <algorithm>

namespace everzone {

bool hasOwnCards(const Catalogue& catalogue)
{
    return std::ranges::any_of(catalogue.cards(), [](const Card* card) { return !isUnofficialSet(card->set); });
}

QList<Edit<CardSet>> hidingOfStarterSet(const Catalogue& catalogue)
{
    QList<Edit<CardSet>> edits;
    for (const CardSet& set : catalogue.sets()) {
        if (isUnofficialSet(set.name) && !set.hidden)
            edits.append({set, CardSet{set.name, true}});
    }
    return edits;
}

} // namespace everzone
