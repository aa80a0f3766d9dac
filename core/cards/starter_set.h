#pragma once

#include "core/cards/catalogue.h"

namespace everzone {

/// The set of the unofficial expansion. Its pack and its format bear the same name.
inline constexpr QStringView expansionName = u"Antares";

/// Whether it is one of the two sets that the product ships: the starter set, or its expansion.
inline bool isUnofficialSet(QStringView name)
{
    return name == starterSetName || name == expansionName;
}

/// Whether there is any card outside the unofficial sets.
bool hasOwnCards(const Catalogue& catalogue);

/// Takes in the expansion. Empty if both are hidden already, or absent.
QList<Edit<CardSet>> hidingOfStarterSet(const Catalogue& catalogue);

} // namespace everzone
