#pragma once

#include "core/events/event.h"

/// Tables with a row of headings, for csvBytes().
namespace everzone::events {

/// One row for each player, best first, with their race, leader and deck.
QList<QStringList> standingsRows(const Event& event);

/// One row for each line of each list that counts, in order of standing.
QList<QStringList> listRows(const Event& event);

/// One row for each table of each round.
QList<QStringList> resultRows(const Event& event);

} // namespace everzone::events
