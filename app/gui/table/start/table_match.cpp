#include "app/gui/table/start/table_match.h"

#include "core/match/match_words.h"

namespace everzone {

Result<StoredMatch> newTableMatch(const std::vector<Seat>& seats, const Catalogue& catalogue, const Format& format,
                                  engine::Seed seed)
{
    auto match = newMatch(seats, catalogue, format, seed);
    RETURN_IF_ERROR(match);
    StoredMatch stored{0, *std::move(match)};
    QList<Deck> named;
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        const QString wanted = playerName(stored.match, seat);
        named.append({.name = freeDeckName(wanted, named)});
        if (named.last().name != wanted)
            stored.match.players[seat].name = named.last().name;
        stored.deckIds.append(seats[seat].bot ? 0 : seats[seat].deck.id);
    }
    return stored;
}

} // namespace everzone
