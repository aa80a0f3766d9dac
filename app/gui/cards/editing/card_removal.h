#pragma once

#include <QStringList>

namespace everzone {

struct Change;
class Workspace;

/// The names of the decks that hold any of these cards, their maybe lists included.
QStringList decksHolding(const Workspace& workspace, const QStringList& codes);

/// Applies a change that removes cards, then confirms it with the decks that are left with unknown lines.
void applyRemoval(Workspace& workspace, const QString& undoText, const QString& confirmation, const Change& change);

} // namespace everzone
