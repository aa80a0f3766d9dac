#include "core/decks/missing_cards.h"

#include "core/base/fill.h"

#include <QHash>

#include <algorithm>
#include <functional>
#include <numeric>

namespace everzone {

QList<CardNeed> cardNeeds(const Deck& deck, const QList<Deck>& decks, const Catalogue& catalogue)
{
    QList<CardNeed> needs;
    QHash<QString, qsizetype> places;
    for (const DeckSection& section : deckSections(deck.lines, catalogue)) {
        for (const DeckEntry& entry : section.entries) {
            if (entry.card) {
                places[entry.card->code] = needs.size();
                needs.append({entry, std::max(0, entry.line.count - entry.card->owned)});
            }
        }
    }
    for (const Deck& other : decks) {
        for (const DeckLine& line : other.id == deck.id ? DeckLines() : other.lines) {
            if (const qsizetype place = places.value(line.code, -1); place >= 0)
                needs[place].otherDecks.append({other.name, line.count});
        }
    }
    for (CardNeed& need : needs) {
        int spare = need.entry.card->owned;
        for (const DeckUse& use : std::as_const(need.otherDecks))
            spare = std::max(0, spare - use.count);
        need.shared = std::max(0, need.entry.line.count - need.missing - spare);
    }
    return needs;
}

int copiesMissing(const QList<CardNeed>& needs)
{
    return std::transform_reduce(needs.begin(), needs.end(), 0, std::plus(), std::mem_fn(&CardNeed::missing));
}

int copiesShared(const QList<CardNeed>& needs)
{
    return std::transform_reduce(needs.begin(), needs.end(), 0, std::plus(), std::mem_fn(&CardNeed::shared));
}

QString shoppingList(const QList<CardNeed>& needs)
{
    QString list;
    for (const CardNeed& need : needs) {
        if (need.missing > 0)
            list += fill("%1 %2 [%3]\n", need.missing, need.entry.name, need.entry.card->code);
    }
    return list;
}

} // namespace everzone
