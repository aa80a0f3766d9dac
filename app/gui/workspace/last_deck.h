#pragma once

#include <QtGlobal>

namespace everzone {

/// The id of the deck that the user last worked on, on any page and across restarts. It may be gone by now.
qint64 lastDeckId();
void setLastDeck(qint64 id);

} // namespace everzone
