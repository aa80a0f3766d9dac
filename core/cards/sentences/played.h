#pragma once

#include "core/cards/card.h"

/// How much of what is printed on cards the engine plays.
namespace everzone {

enum class Played : quint8 { Fully, Partly, Not };

/// A card with no text is played, and one with text and no abilities is not. With both, each printed sentence needs an
/// ability: the very one, if the sentence can be read, and else any that no other sentence accounts for.
Played playedOf(const Card& card);

/// "played", "partly-played" or "not-played".
QString idOf(Played played);
QString nameOf(Played played);

/// What the printed text says, as far as it can be read, that the card's abilities don't say yet and have room for.
QList<Ability> abilitiesStillToTake(const Card& card, const QStringList& knownTypes = {});

/// Counts copies.
struct PlayedShare {
    int played = 0;
    int partly = 0;
    int total = 0;
    QStringList names; ///< Of the cards that are not fully played, each once.

    void add(const Card& card, int copies = 1);
    bool isWhole() const { return played == total; }
    /// Such as "46 of 50 cards played in full".
    QString text() const;

    bool operator==(const PlayedShare&) const = default;
};

} // namespace everzone
