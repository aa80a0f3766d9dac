#pragma once

#include "core/events/event.h"

#include <optional>

class QWidget;

namespace everzone {

class Workspace;

/// The event with the name, date and format that the user gives it; nothing if they cancel.
std::optional<Tournament> askTournament(QWidget* parent, const Workspace& workspace, Tournament tournament);

/// Deck codes or a list, typed or pasted. Empty if the user cancels. `owner` is shown as the player, if given.
QList<Registration> askPastedLists(QWidget* parent, const Catalogue& catalogue, const QString& owner = {});

/// One of the library's decks, for a player. Empty if the user cancels.
QList<Registration> askShelfDeck(QWidget* parent, const Workspace& workspace, const QString& owner = {});

/// The event with the walk-ins whose names the user types or pastes; nothing if they cancel.
std::optional<events::Event> askNewPlayers(QWidget* parent, const events::Event& event);

} // namespace everzone
