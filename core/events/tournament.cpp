#include "core/events/tournament.h"

#include "core/base/input_limits.h"
#include "core/decks/fingerprint.h"

#include <QSet>

namespace everzone {

QString playerNameFrom(const QString& typed)
{
    return typed.simplified().left(limits::nameLength);
}

Registration frozen(const QString& player, const Deck& deck, const Catalogue& catalogue)
{
    Registration registration{
        .player = playerNameFrom(player), .deckName = deck.name, .lines = canonicalLines(deck.lines)};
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

int removeAlreadyRegistered(QList<Registration>& lists, const QList<Registration>& registered)
{
    const auto keyOf = [](const Registration& list) {
        return QStringList{list.source, list.player, fingerprintOf(list.lines)};
    };
    QSet<QStringList> known;
    for (const Registration& list : registered)
        known.insert(keyOf(list));
    return static_cast<int>(lists.removeIf(
        [&](const Registration& list) { return !list.source.isEmpty() && known.contains(keyOf(list)); }));
}

} // namespace everzone
