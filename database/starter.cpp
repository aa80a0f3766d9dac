#include "database/starter.h"

#include "core/base/files.h"
#include "core/exchange/card_lists/card_list.h"
#include "core/exchange/deck_lists/deck_list.h"

#include <QDir>

namespace everzone {

Result<Change> starterContents()
{
    const auto starter = readShippedSet(":/starter");
    RETURN_IF_ERROR(starter);
    Change change;
    for (const Card& card : starter->cards)
        change.cards.append({std::nullopt, card});
    for (Deck deck : starter->decks) {
        deck.id = newId();
        change.decks.append({std::nullopt, deck});
    }
    return change;
}

Result<ShippedSet> readShippedSet(const QString& folder, const QList<Card>& earlierCards)
{
    const QString cardsPath = folder + "/cards.csv";
    const auto cardFile = readFile(cardsPath);
    RETURN_IF_ERROR(cardFile);
    const auto cards = readCardList(*cardFile, cardsPath);
    RETURN_IF_ERROR(cards);

    ShippedSet set{.cards = {cards->begin(), cards->end()}};
    const QList<Card> known = earlierCards + set.cards;
    const Catalogue catalogue(std::vector<Card>(known.begin(), known.end()));
    for (const QFileInfo& file : QDir(folder + "/decks").entryInfoList(QDir::Files, QDir::Name)) {
        const auto deckFile = readFile(file.filePath());
        RETURN_IF_ERROR(deckFile);
        auto deck = readDeckList(*deckFile, catalogue);
        RETURN_IF_ERROR(deck);
        deck->race = raceOf(*deck, catalogue);
        set.decks << *deck;
    }
    return set;
}

} // namespace everzone
