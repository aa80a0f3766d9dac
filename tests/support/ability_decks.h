#pragma once

#include "core/match/match.h"

namespace everzone::test {

/// From JSON with single quotes: one ability, or several with commas between them. A bad one ends the run.
QList<Ability> abilitiesOf(QByteArray json);

/// Gives all units a type, and an ability to half the copies of each deck and to half the locations. The abilities are
/// model-written, of the strength that real cards have, and use every trigger and effect between them.
void giveHalfTheCardsAbilities(Match& match);

} // namespace everzone::test
