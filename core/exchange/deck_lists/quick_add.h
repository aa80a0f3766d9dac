#pragma once

#include "core/decks/name_finder.h"

namespace everzone {

/// What a few typed letters, such as "3 fante", ask for.
struct QuickAdd {
    int copies = 1;                 ///< Below 0 to take copies away: "-2 fante".
    std::vector<const Card*> cards; ///< For the user to choose from, the likeliest first.
};

QuickAdd readQuickAdd(const QString& text, const NameFinder& finder, const std::function<bool(const Card&)>& accepts);

} // namespace everzone
