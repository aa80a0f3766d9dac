#pragma once

#include "core/decks/deck.h"

#include <QRectF>

class QPainter;

namespace everzone {

class Workspace;

/// One deck of the shelf. `buttonsWidth` is left free at the bottom right.
void paintShelfTile(QPainter& painter, const QRectF& tile, const Deck& deck, Workspace& workspace, int buttonsWidth);

/// The deck's name, then its problems or that it is legal, one a line.
QString describeDeck(const Deck& deck, const Workspace& workspace);

} // namespace everzone
