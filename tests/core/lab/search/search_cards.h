#pragma once

#include "tests/core/lab/lab_cards.h"

namespace everzone::test {

/// A unit that fights anywhere, with values as in plainCards() and abilities as abilitiesOf() takes them.
Card searchUnit(const QString& code, std::array<int, 4> values, Race race = Race::Numan,
                const QByteArray& abilities = {});

/// So many units PREFIX01, PREFIX02… that all play like GRUNT.
std::vector<Card> fillerUnits(const QString& prefix, int count, Race race = Race::Numan);

/// Those of plainCards() that plainDeck() needs, GRUNT, DUD and these.
Catalogue searchCatalogue(std::initializer_list<std::vector<Card>> more);

} // namespace everzone::test
