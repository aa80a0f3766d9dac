#pragma once

#include "core/decks/deck.h"

class QWidget;

namespace everzone {

class Workspace;

/// Every way to take a deck out of the program, with a preview: to print, save or copy. Returns when it is closed.
void showExportDialog(QWidget* parent, Workspace& workspace, const Deck& deck);

} // namespace everzone
