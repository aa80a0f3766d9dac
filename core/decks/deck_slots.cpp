#include "core/decks/deck_slots.h"

#include <algorithm>
#include <span>

namespace everzone {
namespace {

std::span<const Card*> placesFor(const Card* card, DeckSlots& places)
{
    if (card && card->kind == Kind::Leader)
        return {&places.leader, 1};
    if (card && card->kind == Kind::Location)
        return places.locations;
    for (std::size_t index = 0; index < allTerrains.size(); ++index) {
        if (card && card->kind == Kind::BaseLocation && card->terrain.testFlag(allTerrains[index]))
            return {&places.bases[index], 1};
    }
    return {};
}

} // namespace

DeckSlots slotsOf(const Deck& deck, const Catalogue& catalogue)
{
    DeckSlots places;
    for (DeckLine line : deck.lines) {
        const Card* card = catalogue.find(line.code);
        for (const Card*& place : placesFor(card, places)) {
            if (!place && line.count > 0) {
                place = card;
                --line.count;
            }
        }
        if (line.count > 0)
            places.rest << line;
    }
    return places;
}

} // namespace everzone
