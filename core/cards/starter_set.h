#pragma once

#include "core/cards/catalogue.h"

namespace everzone {

/// Whether there is any card outside the starter set.
bool hasOwnCards(const Catalogue& catalogue);

/// Empty if the starter set is hidden already, or absent.
QList<Edit<CardSet>> hidingOfStarterSet(const Catalogue& catalogue);

} // namespace everzone
