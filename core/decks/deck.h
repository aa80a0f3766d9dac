#pragma once

#include "core/cards/catalogue.h"

#include <QList>
#include <QStringList>

namespace everzone {

/// Copies of one card. The line is unknown while the catalogue has no card of its code.
struct DeckLine {
    QString code; ///< Empty for a typed name that fitted no card.
    int count = 1;
    QString name; ///< What to show while the line is unknown: the text as typed, or the lost card's name.

    bool operator==(const DeckLine&) const = default;
};
using DeckLines = QList<DeckLine>;

struct Deck {
    qint64 id = 0; ///< 0 for a deck that is in no library.
    QString name;
    DeckLines lines;        ///< Every card that counts, leader and locations too: a card's kind says where it belongs.
    DeckLines maybe;        ///< Out of the count, the exports and the engine.
    Race race = Race::None; ///< What the deck was begun as; its cards decide once it has any.
    QString format;         ///< The name of its format; empty for the standard one.
    QStringList tags;
    QString notes;

    bool operator==(const Deck&) const = default;
};

/// The copies of that card in the lines.
int countOf(const DeckLines& lines, QStringView code);

/// Adds copies, or takes them away if negative, within 0 and the limit. A line that reaches 0 is removed.
void addCopies(DeckLines& lines, const QString& code, int copies);

/// The first leader, or null.
const Card* leaderOf(const Deck& deck, const Catalogue& catalogue);

/// The leader's race, else that of most of its cards, else the one it was begun as.
Race raceOf(const Deck& deck, const Catalogue& catalogue);

/// The card's name in the current language, or what is known of an unknown line.
QString nameOf(const DeckLine& line, const Catalogue& catalogue);

/// `wanted`, or "wanted (2)" and so on if one of the decks already has that name.
QString freeDeckName(const QString& wanted, const QList<Deck>& decks);

} // namespace everzone
