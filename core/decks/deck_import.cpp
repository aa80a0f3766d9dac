#include "core/decks/deck_import.h"

#include "core/decks/format_rules.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct DeckImport {
    Q_DECLARE_TR_FUNCTIONS(DeckImport)
};

} // namespace

Result<Deck> deckToImport(Deck deck, const Catalogue& catalogue, const QList<Format>& formats)
{
    if (deck.lines.isEmpty() && deck.maybe.isEmpty())
        return Error{"no-cards", DeckImport::tr("There are no cards here. A deck list has one card on each line, "
                                                "such as “3 Orbital Trooper”.")};
    const Card* leader = leaderOf(deck, catalogue);
    if (deck.name.trimmed().isEmpty())
        deck.name = leader ? leader->name.shown() : DeckImport::tr("Imported deck");
    deck.format = findFormat(deck.format, formats).value_or(Format()).name;
    deck.race = raceOf(deck, catalogue);
    return deck;
}

} // namespace everzone
