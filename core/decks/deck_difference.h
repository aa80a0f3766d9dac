#pragma once

#include "core/decks/deck.h"

namespace everzone {

struct CountChange {
    QString name; ///< In the current language.
    QString code;
    int before = 0;
    int after = 0;

    bool operator==(const CountChange&) const = default;
};

/// The cards whose counts differ: those that gained copies, then those that lost some, each in the order of a deck
/// list.
QList<CountChange> differenceBetween(const DeckLines& before, const DeckLines& after, const Catalogue& catalogue);

/// The copies added and the copies taken away.
std::pair<int, int> addedAndRemoved(const QList<CountChange>& changes);

/// The changes in a few words, the leader's and the largest first: "+2 Orbital Trooper, −2 Scout".
QString nameOfChanges(QList<CountChange> changes, const Catalogue& catalogue);

} // namespace everzone
