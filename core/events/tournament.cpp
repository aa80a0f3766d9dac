#include "core/events/tournament.h"

#include "core/base/input_limits.h"
#include "core/decks/fingerprint.h"

namespace everzone {

Registration frozen(const QString& player, const Deck& deck, const Catalogue& catalogue)
{
    Registration registration{.player = player.simplified().left(limits::nameLength),
                              .deckName = deck.name,
                              .lines = canonicalLines(deck.lines)};
    for (DeckLine& line : registration.lines) {
        if (const Card* card = catalogue.find(line.code)) {
            line = {card->code, line.count};
            registration.cards.append({.code = card->code,
                                       .name = card->name,
                                       .kind = card->kind,
                                       .race = card->race,
                                       .terrain = card->terrain,
                                       .resources = card->resources,
                                       .set = card->set});
        }
    }
    return registration;
}

} // namespace everzone
