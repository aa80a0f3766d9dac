#include "core/cards/starter_set.h"

#include <algorithm>

namespace everzone {

bool hasOwnCards(const Catalogue& catalogue)
{
    return std::ranges::any_of(catalogue.cards(), [](const Card* card) { return card->set != starterSetName; });
}

QList<Edit<CardSet>> hidingOfStarterSet(const Catalogue& catalogue)
{
    const CardSet shown{starterSetName.toString()};
    if (!catalogue.sets().contains(shown))
        return {};
    return {{shown, CardSet{shown.name, true}}};
}

} // namespace everzone
