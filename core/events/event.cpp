#include "core/events/event.h"

#include "core/base/input_limits.h"
#include "core/decks/fingerprint.h"
#include "core/decks/format_rules.h"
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

QList<Deck> decksForShelf(const Event& event, QList<Deck> shelf, const QList<Format>& formats,
                          const std::function<qint64()>& newId)
{
    const qsizetype known = shelf.size();
    for (Deck deck : decksOf(event)) {
        // It may have been given a number, as its name was taken.
        const auto isIt = [&](const Deck& other) {
            return (other.name == deck.name || other.name.startsWith(deck.name + " (")) &&
                   fingerprintOf(other.lines) == fingerprintOf(deck.lines);
        };
        if (std::ranges::any_of(std::as_const(shelf), isIt))
            continue;
        deck.id = newId();
        deck.name = freeDeckName(deck.name, shelf);
        deck.format = findFormat(event.tournament.format.name, formats).value_or(Format()).name;
        deck.tags = QStringList{event.tournament.name};
        shelf += deck;
    }
    return shelf.mid(known);
}

} // namespace everzone::events
