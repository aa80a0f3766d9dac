#pragma once

#include "core/base/result.h"
#include "core/cards/ability.h"

namespace everzone {

/// A broken rule of docs/abilities.md.
struct AbilityFault {
    QString key;     ///< Its path in the JSON, such as "cards.zones" or "if[2].count".
    QString message; ///< In a player's words.

    /// With the ability's number, counted from 1, and the key as its place.
    Error asError(qsizetype number) const;
};

/// Without a kind, the rules that depend on the card are not checked.
std::optional<AbilityFault> faultOf(const Ability& ability, std::optional<Kind> kind = {});
Status checkAbilities(const QList<Ability>& abilities, std::optional<Kind> kind = {});

QString tooManyAbilitiesMessage();
QString numberOutOfRangeMessage(int least, int most);

} // namespace everzone
