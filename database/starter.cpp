#include "database/starter.h"

#include "core/base/files.h"
#include "core/exchange/card_lists/card_list.h"
#include "core/exchange/deck_lists/deck_list.h"

#include <QDir>

namespace everzone {

Result<Change> starterContents()
{
    const QString cardsPath = ":/starter/cards.csv";
    const auto cardFile = readFile(cardsPath);
    RETURN_IF_ERROR(cardFile);
    const auto cards = readCardList(*cardFile, cardsPath);
    RETURN_IF_ERROR(cards);

    Change change;
    for (const Card& card : *cards)
        change.cards.append({std::nullopt, card});
    const Catalogue catalogue(*cards);
    for (const QFileInfo& file : QDir(":/starter/decks").entryInfoList(QDir::Files, QDir::Name)) {
        const auto deckFile = readFile(file.filePath());
        RETURN_IF_ERROR(deckFile);
        auto deck = readDeckList(*deckFile, catalogue);
        RETURN_IF_ERROR(deck);
        deck->id = newId();
        deck->race = raceOf(*deck, catalogue);
        change.decks.append({std::nullopt, *deck});
    }
    return change;
}

} // namespace everzone
