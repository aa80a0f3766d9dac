#pragma once

#include "core/cards/catalogue.h"

namespace everzone::lab {

/// The code of a unit that can never be paid for. What a deck loses by holding it in place of a card is what that card
/// is worth.
inline QString blankCode()
{
    return QChar(1);
}

/// With no terrain, its cost stays out of what a bot expects of a usual army.
inline Catalogue withBlankCard(const Catalogue& catalogue, Terrains terrain = {})
{
    const Card blank{.code = blankCode(), .name = {"-", "-"}, .terrain = terrain, .resources = 99};
    return catalogue.edited({{std::nullopt, blank}}, catalogue.sets());
}

} // namespace everzone::lab
