#pragma once

#include "core/events/tournament.h"

#include <optional>

class QWidget;

namespace everzone {

class Workspace;

/// The event with the name, date and format that the user gives it; nothing if they cancel.
std::optional<Tournament> askTournament(QWidget* parent, const Workspace& workspace, Tournament tournament);

/// Deck codes or a list, typed or pasted. Empty if the user cancels.
QList<Registration> askPastedLists(QWidget* parent, const Catalogue& catalogue);

/// One of the library's decks, for a player. Empty if the user cancels.
QList<Registration> askShelfDeck(QWidget* parent, const Workspace& workspace);

} // namespace everzone
