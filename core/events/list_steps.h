#pragma once

#include "core/base/result.h"
#include "core/events/event.h"

#include <functional>

namespace everzone::events {

/// Takes out of `lists` those that came from the same file as one of the event's and haven't changed, also if the
/// event's has been mended since. Gives how many.
int removeAlreadyRegistered(QList<Registration>& lists, const Event& event);

/// Appends the lists, each with an id from `newId`. A readable one goes to the player of its name, who is added if
/// need be. Call removeAlreadyRegistered() first.
Event registerLists(Event event, QList<Registration> lists, const std::function<qint64()>& newId);

/// A player who came with a list, is left with none and has never been paired goes too.
Event removeLists(Event event, const QList<qint64>& listIds);

/// Says whose a list is. It goes to the player of that name if there is one; else its player is renamed if it is their
/// only list; else it goes to a new player.
Result<Event> assignList(Event event, qint64 listId, const QString& playerName);

/// Gives the list these lines, and records the difference. The cards that it had stay as they were frozen, and new
/// ones come from the catalogue. A list that couldn't be read becomes readable. Refuses no lines, and no difference.
Result<Event> mendList(Event event, qint64 listId, const DeckLines& lines, const Catalogue& catalogue,
                       const QDateTime& now, const QString& note = {});

/// Oldest first.
QList<Mend> mendsOf(const Competition& competition, qint64 listId);

/// Such as "−2 Orbital Troper, +2 Orbital Trooper".
QString changesOf(const Mend& mend);
/// The time, the round, the changes and the note, on one line.
QString summaryOf(const Mend& mend);

/// Gives each readable list that no player holds to the player of its name, who is added if need be, and forgets the
/// lists that are gone. Only the lists' ids, players and failures are read.
void matchPlayersToLists(Competition& competition, const QList<Registration>& lists);

} // namespace everzone::events
