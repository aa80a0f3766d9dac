#include "core/events/event.h"

#include "core/base/input_limits.h"
#include "core/events/standings.h"

#include <algorithm>

namespace everzone::events {

const Registration* Event::list(qint64 id) const
{
    const auto found = std::ranges::find(lists, id, &Registration::id);
    return found == lists.end() ? nullptr : &*found;
}

const Registration* Event::listOf(const Player& player) const
{
    return player.listIds.isEmpty() ? nullptr : list(player.listIds.last());
}

QList<Deck> decksOf(const Event& event)
{
    QList<Deck> decks;
    for (const Standing& standing : standingsOf(event.competition)) {
        const Player& player = *event.competition.player(standing.player);
        if (const Registration* list = event.listOf(player)) {
            QStringList name{player.shownName()};
            if (!list->deckName.isEmpty() && list->deckName != player.name)
                name += list->deckName;
            decks.append({.id = list->id, .name = name.join(" – ").left(limits::nameLength), .lines = list->lines});
        }
    }
    return decks;
}

} // namespace everzone::events
