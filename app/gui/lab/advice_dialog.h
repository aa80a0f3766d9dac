#pragma once

#include <QtGlobal>

class QWidget;

namespace everzone {

class Workspace;

/// Searches for swaps that improve the deck, and lets the user apply and undo them. Returns when it is closed.
void showAdvice(QWidget* parent, Workspace& workspace, qint64 deckId);

} // namespace everzone
