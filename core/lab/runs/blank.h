#pragma once

#include "core/cards/catalogue.h"

namespace everzone::lab {

/// The code of a unit that can never be paid for. What a deck loses by holding it in place of a card is what that card
/// is worth.
inline QString blankCode()
{
    return QChar(1);
}

inline Catalogue withBlankCard(const Catalogue& catalogue)
{
    const Card blank{.code = blankCode(), .name = {"-", "-"}, .terrain = Terrain::Land, .resources = 99};
    return catalogue.edited({{std::nullopt, blank}}, catalogue.sets());
}

} // namespace everzone::lab
