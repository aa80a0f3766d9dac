#pragma once

#include <QObject>

#include <memory>

namespace everzone {

struct Card;

/// A wish to be taken somewhere else in the window. It lets one page lead to another without knowing it.
struct Destination {
    enum class Place {
        Cards,       ///< With `text`, selects the card of that code.
        NewCard,     ///< The form for entering cards.
        ImportCards, ///< With `text`, imports the file of that path.
        Decks,       ///< With `deckId`, opens that deck.
        NewDeck,
        Play,           ///< With `deckId`, offers a match with that deck.
        Goldfish,       ///< Starts a goldfish match of `deckId` on the table.
        Replay,         ///< Opens `matchFile` on the table.
        Lab,            ///< With `deckId`, shows that deck; with `tournamentId`, plays it against those lists.
        GoldfishReport, ///< Runs the lab's goldfish report on `deckId`.
        Tournament,
        TryCard,   ///< A table over the present page or dialog, with `card` in hand.
        ScanCards, ///< With `text`, scans the photos of those paths, one a line.
        BestDeck,  ///< Has the lab search for the best version of `deckId`.
        BestReply, ///< Has the lab search for what beats `deckId`.
    };

    Place place = Place::Cards;
    qint64 deckId = 0;
    QString text;
    QByteArray matchFile;
    std::shared_ptr<const Card> card; ///< It need not be saved, or have a code.
    qint64 tournamentId = 0;
};

class Navigator : public QObject {
    Q_OBJECT

public:
    void go(const Destination& destination) { emit requested(destination); }

signals:
    void requested(const everzone::Destination& destination);
};

} // namespace everzone
