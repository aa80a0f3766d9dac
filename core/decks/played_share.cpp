#include "core/decks/played_share.h"

namespace everzone {

PlayedShare playedShareOf(const Deck& deck, const Catalogue& catalogue)
{
    PlayedShare share;
    for (const DeckLine& line : deck.lines) {
        if (const Card* card = catalogue.find(line.code); card && (!card->isLocation() || !card->text.isEmpty()))
            share.add(*card, line.count);
    }
    return share;
}

QJsonObject playedToJson(const PlayedShare& share)
{
    return {{"full", share.played}, {"partly", share.partly}, {"total", share.total}};
}

} // namespace everzone
