#pragma once

#include "core/cards/ability.h"
#include "core/engine/random.h"

#include <QStringList>

namespace everzone::test {

struct AbilityDice {
    QStringList types{"Drone", "Sciame"};
    /// Numbers up to the language's limits and many filters at once. Otherwise they are such as act in a small match.
    bool isExtreme = false;
};

/// A valid ability for such a card, from anywhere in the language.
Ability randomAbility(engine::Random& random, Kind kind, const AbilityDice& dice = {});

/// From one to `most` of them.
QList<Ability> randomAbilities(engine::Random& random, Kind kind, int most, const AbilityDice& dice = {});

} // namespace everzone::test
