#pragma once

#include "core/cards/ability.h"

#include <QStringList>

namespace everzone {

/// Why a valid ability can never act, in a player's words; nothing if it can.
QStringList warningsOf(const Ability& ability, std::optional<Kind> kind = {});

} // namespace everzone
