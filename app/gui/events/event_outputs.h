#pragma once

#include <functional>

class QWidget;

namespace everzone {

class EventCommands;
class EventDesk;
class Workspace;

/// All that leaves the page, as the submenus "printLists" and "exportLists": documents, CSV files, and the lists to the
/// shelf or the Lab. `shownRound` gives the round whose pairings and slips are printed.
void addOutputCommands(EventCommands& commands, QWidget* page, Workspace& workspace, const EventDesk& desk,
                       const std::function<int()>& shownRound);

} // namespace everzone
