#pragma once

#include <QObject>

namespace everzone {

class Workspace;

/// Whether the library has only the starter cards, and the user has yet to settle for them or bring their own.
bool isFirstStart(Workspace& workspace);

enum class FirstChoice { OwnCards, Settled };
void noteFirstChoice(Workspace& workspace, FirstChoice choice);

/// For as long as `context` lives: once a user who chose their own cards has some, hides the starter set. Not before,
/// so that a cancelled scan or import doesn't leave the window empty.
void hideStarterWhenOwnCardsCome(Workspace& workspace, QObject* context);

} // namespace everzone
