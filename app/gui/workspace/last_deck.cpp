#include "app/gui/workspace/last_deck.h"

#include "core/base/startup.h"

namespace everzone {
namespace {

// Not in the library, where merely opening a deck would be a write.
constexpr auto lastDeckKey = "lastDeck";

} // namespace

qint64 lastDeckId()
{
    return preferences().value(lastDeckKey).toLongLong();
}

void setLastDeck(qint64 id)
{
    if (id != 0 && id != lastDeckId())
        preferences().setValue(lastDeckKey, id);
}

} // namespace everzone
