#include "core/engine/event.h"

namespace everzone::engine {
namespace {

template <typename Secret>
void hide(Event& event, Cards Secret::*cards, int viewer)
{
    if (auto* secret = std::get_if<Secret>(&event); secret && secret->seat != viewer)
        secret->*cards = {};
}

} // namespace

Event seenBy(const Event& event, int seat)
{
    Event seen = event;
    hide(seen, &Drew::cards, seat);
    hide(seen, &Mulliganed::discarded, seat);
    hide(seen, &Kept::hand, seat);
    hide(seen, &Deployed::cards, seat);
    return seen;
}

} // namespace everzone::engine
