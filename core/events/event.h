#pragma once

#include "core/events/competition.h"
#include "core/events/tournament.h"

#include <functional>

namespace everzone::events {

/// A whole tournament as one value. A step (player_steps.h, list_steps.h, round_steps.h) gives the next value or
/// refuses, and changeBetween() (database/event_store.h) makes the Change that stores the difference.
struct Event {
    Tournament tournament;
    QList<Registration> lists; ///< In the order handed in. One that can't be read is no player's.
    Competition competition;

    /// Null if there is none.
    const Registration* list(qint64 id) const;
    /// The list that counts: the last one handed in. Null if they have none.
    const Registration* listOf(const Player& player) const;

    bool operator==(const Event&) const = default;
};

/// The list that counts of each player who has one, as decks called "Player – deck", in order of standing. Each has
/// its list's id, which no deck of the library has.
QList<Deck> decksOf(const Event& event);

/// Those of decksOf() that aren't on the shelf yet, ready to add: with new ids, free names, the event's name as a tag,
/// and its format if the library has one of that name.
QList<Deck> decksForShelf(const Event& event, QList<Deck> shelf, const QList<Format>& formats,
                          const std::function<qint64()>& newId);

} // namespace everzone::events
